"""Every screen that one person can see of a pure room, and what happens if they obey it."""

import re
from dataclasses import dataclass
from functools import cached_property
from random import Random

from bot.chat.messages.command_links import CommandLinks
from bot.chat.messages.components import layout
from bot.chat.screens.hand import hand
from bot.chat.screens.lobby import more_settings
from bot.chat.screens.meanings import command_of
from bot.chat.screens.menu import menu
from bot.chat.screens.reader import Reader
from bot.chat.screens.screen import Button, Picker, Style
from bot.chat.screens.table import table, with_table
from bot.rooms import commands
from bot.rooms.offers import Circumstances
from bot.rooms.refusals import Refusal
from bot.rooms.room import Moment
from bot.rooms.server import Server
from bot.rooms.venue import CHANNEL
from bot.rooms.view import Views
from cards.moves import CALL, CATCH, IllegalMove
from render.words import words_for
from tests.chat.hall import walk

SAY = words_for("en")


@dataclass(frozen=True)
class World:
    room: object
    now: float = 0
    server: Server | None = None
    has_commands: bool = True

    @cached_property
    def _views(self):
        return Views(self.room)

    @property
    def _given(self):
        return Circumstances(self.now, self.server, self.has_commands)

    def offers(self, who):
        return self._views.offers(who, self._given)

    def table(self, place, say=SAY):
        views = self._views
        return table(views.public, views.public_offers(place, self._given), say, lambda _: None)

    def hand(self, who, say=SAY, **reader):
        views, offers = self._views, self.offers(who)
        screen = hand(views.of(who.id), offers, self._reader(who, say, **reader))
        if who.place.is_private and self.room.seat_of(who.id) is not None:
            return with_table(screen, views.public, offers, say, lambda _: None)
        return screen

    def menu(self, who):
        return menu(self._views.of(who.id), self.offers(who), self._reader(who, SAY))

    def more(self, who):
        """The lobby's other settings, for someone who can open them."""
        shut = self.refuses(who, commands.SeeSettings())
        return [] if shut else [more_settings(self._views.public, self.offers(who), SAY)]

    def after(self, who, command):
        """The room once the command has been given, or else why it was refused."""
        moment, server = Moment(self.now, Random(1)), self.server or Server(self.room.home.server)
        asked = commands.Asked(command.given_by(self.room, who), moment, CHANNEL, server)
        try:
            return command.carry_out(self.room, asked)
        except (Refusal, IllegalMove) as refused:
            return refused

    def refuses(self, who, command):
        return isinstance(self.after(who, command), Exception)

    def commands_on(self, screen):
        """Each tap that must work, by its label. A call, a catch and an unlit card need not."""
        view = self._views.public
        for control in controls(screen):
            if isinstance(control, Picker):
                ticked = {choice.value for choice in control.choices if choice.chosen}
                for choice in control.choices:
                    chosen = ticked ^ {choice.value} if control.any_number else [choice.value]
                    yield choice.label, command_of(control.tap, view, chosen)
            elif not control.disabled and (command := command_of(control.tap, view)):
                move = getattr(command, "move", None)
                unlit = move and move.card and control.style is not Style.PRIMARY
                if not (unlit or move in (CALL, CATCH)):
                    yield control.label, command

    def _reader(self, who, say, **reader):
        by_table = who.place in self.room.tables and not who.place.is_private
        return Reader(say, **{"by_table": by_table} | reader)


def controls(screen):
    return [control for row in screen.rows for control in row]


def labels(screen):
    return [c.label if isinstance(c, Button) else c.prompt for c in controls(screen)]


def named_commands(screen):
    return re.findall(r"`(/[^`]+)`", screen.text)


def named_buttons(screen):
    return re.findall(r"[Tt]ap \*\*(.+?)\*\*", screen.text)


def within_discords_limits(screen):
    parts = list(walk(layout(screen, CommandLinks()).to_components()))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    return len(parts) <= 40 and len(ids) == len(set(ids)) and all(len(r) <= 5 for r in screen.rows)
