"""`/cards-admin tournament`, and the buttons of a tournament's entrants."""

from typing import NamedTuple

import discord

from bot.chat.commands.starts import Starts
from bot.chat.commands.taps import Buttons
from bot.chat.faults import REFUSED
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.board import Boards
from bot.chat.places import permissions
from bot.chat.places.places import Places
from bot.chat.screens.buttons import Tap
from bot.chat.screens.roles import not_notified
from bot.chat.screens.screen import lines
from bot.chat.screens.tournaments.board import entered
from bot.chat.screens.tournaments.standings import all_standings
from bot.rooms.commands import Reenter
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal, Why
from bot.rooms.seat import Person
from bot.rooms.server import Server
from bot.service.opener import Opener
from bot.service.rooms import Rooms
from bot.service.tournaments.commands import Tournaments
from bot.tournaments.scheduling import options_under
from bot.tournaments.tournament import Tournament
from bot.typed.times.starts import start_text
from cards.games import Game
from cards.length import Length
from cards.rules import Rules
from render.words import Words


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
        self,
        tournaments: Tournaments,
        boards: Boards,
        rooms: Rooms,
        opener: Opener,
        starts: Starts,
        places: Places,
    ) -> None:
        self._tournaments, self._boards, self._rooms = tournaments, boards, rooms
        self._opener, self._starts, self._places = opener, starts, places

    @property
    def buttons(self) -> Buttons:
        actions = {
            "join": self._join,
            "here": self._join,
            "leave": self._leave,
            "standings": self._standings,
            "page": self._standings,
        }
        on_the_board = {f"tournament-{action}": answer for action, answer in actions.items()}
        return {**on_the_board, "standings": self._standings_from_result}

    async def announce(self, reply: Reply, request: TournamentRequest) -> None:
        say, server = reply.say, await self._opener.admit(reply.who)
        options = _options(request, server, say)
        if not reply.venue.bot_posts and reply.obstacle:
            raise Objection(reply.obstacle.advice(say))
        if not isinstance(reply.interaction.channel, discord.TextChannel):
            raise Objection(say("I cannot open a thread here. Try a text channel."))
        reply.require()
        start = await self._starts.read(reply, request.start) if request.start else None
        if request.weekly and not (start and start.zone):
            raise Objection(
                say(
                    "A weekly tournament needs a `start` with its city, such as "
                    "`Friday 20:00 Madrid`, or a zone set with `/cards-admin time-zone`."
                )
            )
        at, zone = (start.at, start.zone if request.weekly else None) if start else (None, None)
        tournament = await self._tournaments.announce(reply.who, options, request.legs, at, zone)
        if (fault := await self._boards.fault(tournament.id)) and fault in REFUSED:
            await self._tournaments.cancel(tournament.id)  # Nobody could join it, or cancel it.
            raise Objection(say(REFUSED[fault]))
        unnotified = server.role and not self._places.notifies(reply.place, server.role)
        text = lines(
            say("The sign-up is on its way. To play too, tap **Join**."),
            start and say("It begins {when}.", when=start_text(start, say)),
            start and say("If that is wrong, **Manage** can move it."),
            _one_table(reply),
            not_notified(server.role, say) if server.role and unnotified else None,
        )
        await reply.line(text)

    async def _join(self, reply: Reply, tap: Tap) -> None:
        one_table = self._places.lacks_threads((await self._tournaments.get(tap.room)).place)
        tournament = await self._tournaments.join(tap.room, reply.who, one_table=one_table)
        thread = await self._take_seat(tournament, reply.who)
        await reply.line(entered(tournament, thread, reply.say))

    async def _take_seat(self, tournament: Tournament, who: Person) -> int | None:
        """Someone who has left a table that is still playing gets their seat back."""
        if (found := tournament.heat_of(who.id)) is None:
            return None
        table, heat = found
        if (thread := tournament.threads[table]) is None:
            return None
        there = who._replace(place=tournament.place._replace(channel=thread))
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
        screen = all_standings(tournament, reply.who.id, int(tap.detail or 0), reply.say)
        await (reply.update if tap.detail else reply.private)(screen)

    async def _standings_from_result(self, reply: Reply, tap: Tap) -> None:
        room = (await self._rooms.views(tap.room)).public
        await self._standings(reply, tap._replace(room=room.tournament or ""))


def _one_table(reply: Reply) -> str | None:
    if not (missing := reply.missing(permissions.FOR_A_THREAD)):
        return None
    return reply.say(
        "Without {permissions} it takes four players, who play in this channel.",
        permissions=permissions.listed(missing, reply.say),
    )


def _options(request: TournamentRequest, server: Server, say: Words) -> Options:
    setting = server.match(request.game)
    length = request.length or (setting.length if setting.locked else Length("rounds", 1))
    server.check_length(request.game, length)
    if length.kind == "open":
        raise Objection(say("A leg needs an end, so it cannot be an open tally."))
    rules = request.rules or server.rules(request.game).rules
    server.check_rules(rules)
    return options_under(Options(rules, length), server)
