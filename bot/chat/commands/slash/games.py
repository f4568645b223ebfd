"""`/ocho` and `/locos`."""

from typing import cast

from discord.app_commands import Choice, Range

from bot.chat.commands.opening import Openings
from bot.chat.commands.request import RoomRequest
from bot.chat.commands.slash.declaring import Option, Slash
from bot.chat.commands.slash.options import (
    STACKING_ON,
    length_from,
    length_option,
    rules_from,
    rules_option,
    translated,
)
from bot.chat.messages.answers.reply import Reply
from bot.rooms.pace import PACES, Pace
from cards.games import Game
from cards.house import LEVELS, Level
from cards.rules.big_table import MOST_SEATS
from render.terms import PACE_WORDS, TERMS
from render.words import phrase

LEVEL_CHOICES = [Choice(name=translated(level), value=str(level)) for level in LEVELS]
PACE_CHOICES = [Choice(name=translated(PACE_WORDS[pace]), value=str(pace)) for pace in PACES]
MOST_HOUSE = MOST_SEATS - 1


def add_game_command(slash: Slash, game: Game, openings: Openings) -> None:
    @slash(
        game.key,
        TERMS[game.key].pitch,
        match=length_option(game),
        rules=rules_option(game),
        stacking=STACKING_ON,
        house=phrase("How many house players to seat"),
        level=Option(phrase("How well the house players play"), LEVEL_CHOICES),
        private=phrase("Seat people by code only"),
        thread=phrase("Play in a new thread"),
        pace=Option(phrase("Fast, normal, or slow with a day for each turn"), PACE_CHOICES),
    )
    async def play(
        reply: Reply,
        match: str | None = None,
        rules: str | None = None,
        stacking: bool | None = None,
        house: Range[int, 0, MOST_HOUSE] = 0,
        level: str = "normal",
        private: bool = False,
        thread: bool | None = None,
        pace: str | None = None,
    ) -> None:
        length = None if match is None else length_from(match, reply.say)
        chosen = None if rules is None else rules_from(rules, game, reply.say)
        request = RoomRequest(
            game, length, stacking, house, cast(Level, level), private, chosen, cast(Pace, pace)
        )
        await openings.open(reply, request, thread=thread)
