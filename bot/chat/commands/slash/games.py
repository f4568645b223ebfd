"""`/ocho` and `/locos`."""

from typing import Any, cast

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands.opening import Openings
from bot.chat.commands.request import RoomRequest
from bot.chat.commands.slash.options import (
    WHICH_RULES,
    length_choices,
    length_from,
    rules_choices,
    rules_from,
    suggesting,
    translated,
)
from bot.chat.messages.answers.replies import Replies
from bot.rooms.pace import PACES, Pace
from cards.games import Game
from cards.house import LEVELS, Level
from cards.rules.big_table import MOST_SEATS
from render.terms import PACE_WORDS, TERMS
from render.words import phrase


def game_command(
    game: Game, replies: Replies, openings: Openings
) -> app_commands.Command[Any, ..., None]:
    @suggesting
    async def lengths(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return length_choices(interaction, game, typed)

    @suggesting
    async def house_rules(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return rules_choices(interaction, game, typed)

    async def play(
        interaction: discord.Interaction,
        match: str | None = None,
        rules: str | None = None,
        stacking: bool | None = None,
        house: int = 0,
        level: str = "normal",
        private: bool = False,
        thread: bool | None = None,
        pace: str | None = None,
    ) -> None:
        async with replies.to(interaction) as reply:
            length = None if match is None else length_from(match, reply.say)
            chosen = None if rules is None else rules_from(rules, game, reply.say)
            request = RoomRequest(
                game,
                length,
                stacking,
                house,
                cast(Level, level),
                private,
                chosen,
                cast(Pace | None, pace),
            )
            await openings.open(reply, request, thread=thread)

    # A type checker allows no sum in a signature.
    play.__annotations__["house"] = app_commands.Range[int, 0, MOST_SEATS - 1]
    # The library does not translate descriptions that are added to a finished command.
    app_commands.describe(
        match=phrase("How long: 3 rounds, race 300, open…"),
        rules=WHICH_RULES,
        stacking=phrase("Let a draw card be answered with another"),
        house=phrase("How many house players to seat"),
        level=phrase("How well the house players play"),
        private=phrase("Seat people by code only"),
        thread=phrase("Play in a new thread"),
        pace=phrase("Fast, normal, or slow with a day for each turn"),
    )(play)
    made: app_commands.Command[Any, ..., None]
    made = app_commands.command(name=game.key, description=TERMS[game.key].pitch)(play)
    levels = [Choice(name=translated(level), value=level) for level in LEVELS]
    app_commands.choices(
        level=levels, pace=[Choice(name=translated(PACE_WORDS[p]), value=p) for p in PACES]
    )(made)
    app_commands.autocomplete(match=lengths, rules=house_rules)(made)
    return made
