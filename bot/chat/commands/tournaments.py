"""`/cards-admin tournament`, and the buttons of a tournament."""

import asyncio
from typing import NamedTuple

import discord

from bot.chat.commands.taps import Buttons
from bot.chat.faults import REFUSED
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.board import Boards
from bot.chat.places import permissions
from bot.chat.screens import tournament as screens
from bot.chat.screens.buttons import Tap
from bot.chat.screens.names import mention
from bot.chat.screens.screen import Screen
from bot.clock import Clock
from bot.rooms.commands import Reenter
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal, Why
from bot.rooms.seat import Person
from bot.rooms.server import Server
from bot.service.opener import Opener
from bot.service.rooms import Rooms
from bot.service.tournaments.commands import Tournaments
from bot.tournaments.tournament import Tournament
from cards.games import Game
from cards.length import Length
from cards.rules import Rules
from render.start_times import BadStart, Start, read_start
from render.words import Words

LONGEST_TURN = 60


class TournamentRequest(NamedTuple):
    """The options of the command."""

    game: Game
    legs: int
    length: Length | None
    rules: Rules | None
    start: str | None
    weekly: bool


class TournamentCommands:
    def __init__(
        self, tournaments: Tournaments, boards: Boards, rooms: Rooms, opener: Opener, clock: Clock
    ) -> None:
        self._tournaments, self._boards, self._rooms = tournaments, boards, rooms
        self._opener, self._clock = opener, clock

    @property
    def buttons(self) -> Buttons:
        actions = {
            "join": self._join,
            "leave": self._leave,
            "standings": self._standings,
            "start": self._start,
            "manage": self._manage,
            "remove": self._remove,
            "cancel": self._cancel,
        }
        return {f"tournament-{action}": answer for action, answer in actions.items()}

    async def announce(self, reply: Reply, request: TournamentRequest) -> None:
        say = reply.say
        options = _options(request, await self._opener.admit(reply.who), say)
        if not reply.venue.bot_posts and reply.obstacle:
            raise Objection(reply.obstacle.advice(say))
        if not isinstance(reply.interaction.channel, discord.TextChannel):
            raise Objection(say("I cannot open a thread here. Try a text channel."))
        reply.require((*permissions.FOR_A_THREAD, "send_messages"))
        start = await self._start_time(reply, request)
        at, zone = (start.at, start.zone if request.weekly else None) if start else (None, None)
        tournament = await self._tournaments.announce(reply.who, options, request.legs, at, zone)
        if fault := await self._boards.refusal(tournament.id):
            await self._tournaments.cancel(tournament.id)  # Nobody could join it, or cancel it.
            raise Objection(say(REFUSED[fault]))
        await reply.line(say("The sign-up is on its way. To play too, tap **Join**."))

    async def _start_time(self, reply: Reply, request: TournamentRequest) -> Start | None:
        start = None
        if request.start:
            # The date library is slow to load, and taps must not wait for it.
            await reply.response.acknowledge()
            try:
                start = await asyncio.to_thread(read_start, request.start, self._clock())
            except BadStart as bad:
                raise Objection(bad.words(reply.say)) from None
        if request.weekly and not (start and start.zone):
            raise Objection(
                reply.say(
                    "A weekly tournament needs a `start` with its zone, such as "
                    "`Friday 20:00 Europe/Madrid`."
                )
            )
        return start

    async def _join(self, reply: Reply, tap: Tap) -> None:
        tournament = await self._tournaments.join(tap.room, reply.who)
        thread = await self._take_seat(tournament, reply.who)
        await reply.line(screens.entered(tournament, thread, reply.say))

    async def _take_seat(self, tournament: Tournament, who: Person) -> int | None:
        """Someone who has left a table that is still playing gets their seat back."""
        if (found := tournament.heat_of(who.id)) is None:
            return None
        table, heat = found
        if (thread := tournament.threads[table]) is None:
            return None
        there = who._replace(place=who.place._replace(channel=thread))
        try:
            await self._rooms.submit(heat.room, there, Reenter())
        except Refusal as refusal:
            if refusal.why is Why.KICKED:
                raise
            return None
        return thread

    async def _leave(self, reply: Reply, tap: Tap) -> None:
        await self._tournaments.leave(tap.room, reply.who)
        await reply.line(reply.say("You have left the tournament."))

    async def _standings(self, reply: Reply, tap: Tap) -> None:
        tournament = await self._tournaments.get(tap.room)
        await reply.private(screens.all_standings(tournament, reply.who.id, reply.say))

    async def _start(self, reply: Reply, tap: Tap) -> None:
        await self._check_in_charge(reply, tap)
        await self._opener.admit(reply.who)
        await self._tournaments.start(tap.room)
        await reply.response.acknowledge()

    async def _manage(self, reply: Reply, tap: Tap) -> None:
        await self._check_in_charge(reply, tap)
        await reply.private(screens.controls(await self._tournaments.get(tap.room), reply.say))

    async def _remove(self, reply: Reply, tap: Tap) -> None:
        await self._check_in_charge(reply, tap)
        person = int(reply.chosen[0])
        await self._tournaments.remove(tap.room, person)
        await reply.update(
            Screen(reply.say("{name} is out of the tournament.", name=mention(person)))
        )

    async def _cancel(self, reply: Reply, tap: Tap) -> None:
        await self._check_in_charge(reply, tap)
        await self._tournaments.cancel(tap.room)
        await reply.update(Screen(reply.say("This tournament was cancelled.")))

    async def _check_in_charge(self, reply: Reply, tap: Tap) -> None:
        may = reply.interaction.permissions
        moderator = may.manage_guild or may.administrator
        await self._tournaments.check_in_charge(tap.room, reply.who, moderator=moderator)


def _options(request: TournamentRequest, server: Server, say: Words) -> Options:
    setting = server.match(request.game)
    length = request.length or (setting.length if setting.locked else Length("rounds", 1))
    server.check_length(request.game, length)
    if length.kind == "open":
        raise Objection(say("A leg needs an end, so it cannot be an open tally."))
    rules = request.rules or server.rules(request.game).rules
    server.check_rules(rules)
    return Options(rules, length, turn_time=min(server.turn_time, LONGEST_TURN))
