"""What `/cards-admin` does."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord.app_commands import Transform

from bot.chat.commands.rankings import Rankings
from bot.chat.commands.slash.options import TEXT_CHANNEL
from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.parts import Parts
from bot.chat.places import permissions
from bot.chat.screens.buttons import Tap, roomless
from bot.chat.screens.game_pings import not_notified
from bot.chat.screens.names import mention
from bot.chat.screens.panel import Panel, city_question, settings_panel
from bot.chat.screens.panel_settings import settings_of
from bot.chat.screens.questions import for_good
from bot.chat.screens.screen import Button, Screen
from bot.clock import Clock
from bot.rooms.commands import End, Kick
from bot.rooms.refusals import Refusal, Why
from bot.rooms.server import Server
from bot.rooms.venue import Place
from bot.rooms.view import RoomView
from bot.typed.times.bad_start import BadStart
from bot.typed.times.zones import read_zone
from cards.games import Game
from cards.length import Length
from render.terms import title

LAPSE_AFTER = 15 * 60
"""Discord checks who may use the command, not the button, and moderators can be demoted."""


class Moderation:
    def __init__(self, parts: Parts, rankings: Rankings, clock: Clock) -> None:
        service, self._rankings, self._clock = parts.service, rankings, clock
        self._servers, self._rooms, self._finder = service.servers, service.rooms, service.finder
        self._places, self._languages = parts.places, parts.languages
        self._publisher = parts.publisher

    @property
    def buttons(self) -> Buttons:
        on_panel: dict[str, Callable[[Reply, Panel], Awaitable[None]]] = {
            "panel": self._turn_panel,
            "panel-set": self._set_on_panel,
            "panel-ban": partial(self._with_notice, lambda it: self._ban(it, int(it.chosen[0]))),
            "panel-unban": partial(
                self._with_notice, lambda it: self._unban(it, int(it.chosen[0]))
            ),
            "panel-season": self._season_on_panel,
            "panel-role": partial(self._with_notice, lambda it: self._set_role(it, _picked(it))),
            "panel-daily": partial(
                self._with_notice, lambda it: self._set_daily_channel(it, _picked(it))
            ),
            "panel-city": partial(self._with_notice, lambda it: self._set_time_zone(it, it.typed)),
            "panel-ask-city": self._ask_for_city,
        }
        guarded = {action: partial(self._if_allowed, then) for action, then in on_panel.items()}
        return {"set-up": self._set_up, "reset": self._new_season, **guarded}

    async def show(self, reply: Reply, setting: str = "", notice: str | None = None) -> None:
        """Opens a panel, at the controls of `setting`."""
        panel = Panel(reply.who.id, int(self._clock()), setting)
        await reply.private(await self._panel(reply, panel, notice))

    async def change(self, reply: Reply, setting: str, change: Callable[[Server], Server]) -> None:
        await self._change(reply, change)
        await self.show(reply, setting)

    async def set_match(self, reply: Reply, game: Game, length: Length, lock: bool) -> None:
        say, before = reply.say, await self._servers.get(reply.place.server)
        await self._change(reply, lambda server: server.with_match(game, length, lock))
        unlocked = say(
            "The lock on {game} is now off, so hosts may choose another length.", game=title(game)
        )
        await self.show(
            reply, game.key, unlocked if before.match(game).locked and not lock else None
        )

    async def set_role(self, reply: Reply, role: discord.Role | None = None) -> None:
        await self.show(reply, "role", await self._set_role(reply, role.id if role else None))

    async def set_daily_channel(
        self, reply: Reply, channel: Transform[int, TEXT_CHANNEL] | None = None
    ) -> None:
        await self.show(reply, "daily", await self._set_daily_channel(reply, channel))

    async def set_time_zone(self, reply: Reply, city: str) -> None:
        await self.show(reply, "time-zone", await self._set_time_zone(reply, city))

    async def end(self, reply: Reply) -> None:
        room = await self._room_here(reply)
        await self._rooms.submit(room.id, reply.who, End())
        await self._publisher.clear_litter()  # A paused match has no table open to delete its own.
        await reply.line(
            reply.say("This channel's room has been ended.")
            if room.home.server == reply.place.server
            else reply.say("This server's table is gone. The match goes on in its own server.")
        )

    async def kick(self, reply: Reply, player: discord.User) -> None:
        await self._rooms.submit((await self._room_here(reply)).id, reply.who, Kick(player.id))
        await reply.line(reply.say("{name} is out of this match.", name=mention(player.id)))

    async def ban(self, reply: Reply, player: discord.User) -> None:
        await reply.line(await self._ban(reply, player.id))

    async def unban(self, reply: Reply, player: discord.User) -> None:
        await reply.line(await self._unban(reply, player.id))

    async def ask_for_new_season(self, reply: Reply) -> None:
        await self._ask_for_new_season(reply, int(self._clock()))

    async def _set_up(self, reply: Reply, tap: Tap) -> None:
        """Anyone can tap this button, so Discord has not checked who it is."""
        if not reply.is_moderator:
            raise Objection(reply.say("**Set up** is for moderators. You can play without it."))
        await self.show(reply)

    async def _if_allowed(
        self, then: Callable[[Reply, Panel], Awaitable[None]], reply: Reply, tap: Tap
    ) -> None:
        """Using a panel does not renew it, or someone demoted could keep theirs for ever."""
        say, panel = reply.say, Panel.read(tap)
        if panel.opener != reply.who.id:
            raise Objection(say("That panel is someone else's. Use `/cards-admin show`."))
        if self._clock() > panel.opened_at + LAPSE_AFTER:
            text = say("This panel has lapsed, so nothing changed. Use `/cards-admin show` again.")
            await reply.update(Screen(text))
        else:
            await then(reply, panel)

    async def _turn_panel(self, reply: Reply, panel: Panel) -> None:
        await reply.update(await self._panel(reply, panel._replace(setting=reply.chosen[0])))

    async def _set_on_panel(self, reply: Reply, panel: Panel) -> None:
        def change(server: Server) -> Server:
            # Another moderator may have turned off the rule whose value this menu sets.
            setting = settings_of(server, reply.say).get(panel.setting)
            field = setting.fields.get(panel.field) if setting else None
            return field.change(server, reply.chosen) if field else server

        await self._change(reply, change)
        await reply.update(await self._panel(reply, panel))

    async def _with_notice(
        self, act: Callable[[Reply], Awaitable[str]], reply: Reply, panel: Panel
    ) -> None:
        """The panel is written again either way, so that no picker keeps a refused choice."""
        try:
            notice = await act(reply)
        except Objection as objection:
            notice = str(objection)
        await reply.update(await self._panel(reply, panel, notice))

    async def _ask_for_city(self, reply: Reply, panel: Panel) -> None:
        if not await reply.response.ask(city_question(panel, reply.say)):
            raise Objection(reply.say("I was too slow to ask. Tap that again."))

    async def _set_role(self, reply: Reply, role: int | None) -> str:
        if role == reply.place.server:  # That is the id of @everyone.
            raise Objection(reply.say("I never ping everyone. Choose a role that people opt into."))
        await self._change(reply, lambda server: server._replace(role=role))
        silent = role and not self._places.notifies(reply.place, role)
        return not_notified(role, reply.say) if role and silent else ""

    async def _set_daily_channel(self, reply: Reply, channel: int | None) -> str:
        if channel:
            place = Place(reply.place.server, channel)
            if absent := self._places.shut_out(place):
                raise Objection(absent.advice(reply.say))
            if lacking := self._places.lacks_to_post(place):
                raise Objection(permissions.needed_in(channel, lacking, reply.say))
        await self._change(reply, lambda server: server._replace(daily_channel=channel))
        return ""

    async def _set_time_zone(self, reply: Reply, city: str) -> str:
        try:
            zone = read_zone(city, reply.say)
        except BadStart as bad:
            raise Objection(bad.words(reply.say)) from None
        await self._change(reply, lambda server: server._replace(zone=zone))
        return ""

    async def _season_on_panel(self, reply: Reply, panel: Panel) -> None:
        await self._ask_for_new_season(reply, panel.opened_at)

    async def _panel(self, reply: Reply, panel: Panel, notice: str | None = None) -> Screen:
        server = await self._servers.get(reply.place.server)
        banned = await self._servers.banned(server.id)
        return settings_panel(server, banned, panel, reply.say, notice)

    async def _change(self, reply: Reply, change: Callable[[Server], Server]) -> None:
        self._languages.changed(await self._servers.change(reply.place.server, change))
        self._publisher.refresh_server(reply.place.server)

    async def _ban(self, reply: Reply, person: int) -> str:
        await self._servers.ban(reply.place.server, person)
        self._publisher.refresh_server(reply.place.server)
        return reply.say("{name} is barred from games here.", name=mention(person))

    async def _unban(self, reply: Reply, person: int) -> str:
        if await self._servers.unban(reply.place.server, person):
            self._publisher.refresh_server(reply.place.server)
            return reply.say("{name} may play here again.", name=mention(person))
        return reply.say("{name} was not barred.", name=mention(person))

    async def _ask_for_new_season(self, reply: Reply, asked_at: int) -> None:
        say, server = reply.say, await self._servers.get(reply.place.server)
        question = say("Start a new season? This server's stats and ratings will start afresh.")
        tap = roomless("reset", f"{server.id} {server.season} {asked_at}")
        yes = Button(say("Yes, start afresh"), tap)
        await reply.private(for_good(question, yes, roomless("never-mind"), say))

    async def _new_season(self, reply: Reply, tap: Tap) -> None:
        server, season, asked_at = map(int, tap.detail.split())
        if server != reply.place.server or self._clock() > asked_at + LAPSE_AFTER:
            text = reply.say("That question has lapsed. Use `/cards-admin reset-stats` again.")
            await reply.update(Screen(text))
            return
        # The season is named by number, so that a double tap starts only one.
        after = await self._servers.change(
            server, lambda now: now._replace(season=max(now.season, season + 1))
        )
        begun = Screen(reply.say("Season {number} has begun.", number=after.season))
        await reply.update(await self._rankings.offering_podiums(begun, reply, season))

    async def _room_here(self, reply: Reply) -> RoomView:
        if views := await self._finder.latest_at(reply.place, "live", "paused"):
            return views.public
        raise Refusal(Why.NO_ROOM_HERE)


def _picked(reply: Reply) -> int | None:
    """Returns the id that was picked, or None for an emptied picker or **Switch off**."""
    return next(map(int, reply.chosen), None)
