"""`/cards-admin tournament`, and the buttons of a tournament's entrants."""

import discord
from cachetools import TTLCache
from discord.app_commands import Range

from bot.chat.commands.slash.options import length_from, rules_from
from bot.chat.commands.starts import Starts
from bot.chat.commands.taps import Buttons
from bot.chat.faults import REFUSED
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.board import Boards
from bot.chat.messages.hands import Hands
from bot.chat.messages.parts import Parts
from bot.chat.places import permissions
from bot.chat.screens.buttons import Tap
from bot.chat.screens.game_pings import not_notified
from bot.chat.screens.screen import lines
from bot.chat.screens.tournaments.board import entered
from bot.chat.screens.tournaments.standings import all_standings
from bot.rooms.commands import Reenter
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal, Why
from bot.rooms.seat import Person
from bot.rooms.server import Server, without_teams
from bot.tournaments.commands import Cancel, Join, Leave
from bot.tournaments.scheduling import check_length, check_rules, options_under
from bot.tournaments.tournament import Tournament
from bot.typed.times.starts import start_text
from cards.games import GAMES, Game
from cards.length import Length
from render.words import Words

DOUBLE_TAP, REMEMBERED = 3, 1000


class TournamentCommands:
    def __init__(self, parts: Parts, boards: Boards, hands: Hands, starts: Starts) -> None:
        service, self._boards, self._starts = parts.service, boards, starts
        self._tournaments, self._rooms = service.tournaments, service.rooms
        self._opener, self._places = service.opener, parts.places
        self._hands, clock = hands, parts.publisher.shared.clock
        self._just_told: TTLCache[tuple[int, str], str] = TTLCache(REMEMBERED, DOUBLE_TAP, clock)
        """What each person has just been told about each tournament."""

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

    async def announce(
        self,
        reply: Reply,
        game: str,
        legs: Range[int, 1, 5] = 2,
        match: str | None = None,
        rules: str | None = None,
        start: str | None = None,
        weekly: bool = False,
    ) -> None:
        say, server = reply.say, await self._opener.admit(reply.who)
        options = _options(GAMES[game], match, rules, server, say)
        if not reply.venue.bot_posts and reply.obstacle:
            raise Objection(reply.obstacle.advice(say))
        if not isinstance(reply.interaction.channel, discord.TextChannel):
            raise Objection(say("I cannot open a thread here. Try a text channel."))
        reply.require()
        when = await self._starts.read(reply, start) if start else None
        if weekly and not (when and when.zone):
            raise Objection(
                say(
                    "A weekly tournament needs a `start` with its city, such as "
                    "`Friday 20:00 Madrid`, or a zone set with `/cards-admin time-zone`."
                )
            )
        at, zone = (when.at, when.zone if weekly else None) if when else (None, None)
        tournament = await self._tournaments.announce(reply.who, options, legs, at, zone)
        if (fault := await self._boards.fault(tournament.id)) and fault in REFUSED:
            # Nobody could join it, or cancel it.
            await self._tournaments.submit(tournament.id, reply.who, Cancel())
            raise Objection(say(REFUSED[fault]))
        unnotified = server.role and not self._places.notifies(reply.place, server.role)
        text = lines(
            say("The sign-up is on its way. To play too, tap **Join**."),
            when and say("It begins {when}.", when=start_text(when, say, reply.who.locale)),
            when and say("If that is wrong, **Manage** can move it."),
            _one_table(reply),
            not_notified(server.role, say) if server.role and unnotified else None,
        )
        await reply.line(text)

    async def _join(self, reply: Reply, tap: Tap) -> None:
        tournament = await self._tournaments.submit(tap.room, reply.who, Join())
        thread = await self._take_seat(tournament, reply.who)
        await self._tell_once(reply, tap, entered(tournament, thread, reply.say))

    async def _tell_once(self, reply: Reply, tap: Tap, text: str, *, known: bool = False) -> None:
        """Answers without a word if it is `known`, or this is the second half of a double tap."""
        known |= self._just_told.get((reply.who.id, tap.room)) == text
        self._just_told[reply.who.id, tap.room] = text
        await (reply.response.acknowledge() if known else reply.line(text))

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
        who, left = reply.who, reply.say("You have left the tournament.")
        try:
            tournament = await self._tournaments.submit(tap.room, who, Leave())
        except Refusal:
            if self._just_told.get((who.id, tap.room)) != left:
                raise
            return await self._tell_once(reply, tap, left)
        table, heat = tournament.heat_of(who.id) or (0, None)
        here = heat and tournament.threads[table] == reply.place.channel
        hand_says_it = heat and here and self._hands.is_current(heat.room, who.id)
        return await self._tell_once(reply, tap, left, known=bool(hand_says_it))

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


def _options(
    game: Game, match: str | None, typed: str | None, server: Server, say: Words
) -> Options:
    setting = server.match(game)
    usual = setting.length if setting.locked else Length("rounds", 1)
    length = usual if match is None else length_from(match, say)
    check_length(game, length, server)
    rules = without_teams(server.rules(game).rules)
    if typed is not None:
        check_rules(rules := rules_from(typed, game, say), server)
    return options_under(Options(rules, length), server)
