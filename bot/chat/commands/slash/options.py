"""Options that several commands take."""

import re
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import wraps
from textwrap import shorten
from typing import Any, ParamSpec

import discord
from discord.app_commands import AppCommandChannel, Choice, Transformer, locale_str

from bot.chat.messages.answers.reply import Objection
from bot.chat.messages.components import PLAYABLE
from bot.chat.messages.retrying import insist
from bot.chat.screens.screen import MAX_CHOICES
from bot.typed.folding import folded
from bot.typed.lengths import HINT, read_length
from bot.typed.rules import MAX_TYPED, NOTHING, UnknownRule, read_rules
from cards.games import GAMES, Game
from cards.length import Length
from cards.rules import Rules, spellings_for
from cards.rules.presets import PRESETS, preset_of
from render.house_rules import house_rule_name, house_rules_text, preset_name
from render.terms import length_text
from render.words import Words, phrase, words_for

MAX_CHOICE = 100
WHICH_RULES = phrase("House rules: party, quick, 7-0, jump in, hand 5…")
GAME_CHOICES = [Choice(name=key, value=key) for key in GAMES]


P = ParamSpec("P")
Suggestions = Coroutine[Any, Any, list[Choice[str]]]


class _ChannelId(Transformer[discord.Client]):
    """A channel, as its id. The library's own types fail in a server that lacks the bot."""

    def __init__(self, *kinds: discord.ChannelType) -> None:
        self._kinds = list(kinds)

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return self._kinds

    async def transform(self, interaction: discord.Interaction, value: AppCommandChannel) -> int:
        return value.id


PLAYABLE_CHANNEL = _ChannelId(*PLAYABLE)
TEXT_CHANNEL = _ChannelId(discord.ChannelType.text, discord.ChannelType.news)


def suggesting(suggest: Callable[P, Suggestions]) -> Callable[P, Suggestions]:
    """Makes an autocomplete send its own answer. The library would give up on a dead connection."""

    @wraps(suggest)
    async def answer(*args: P.args, **named: P.kwargs) -> list[Choice[str]]:
        (interaction,) = (each for each in args if isinstance(each, discord.Interaction))
        choices = await suggest(*args, **named)
        await insist(lambda: interaction.response.autocomplete(choices))
        return choices

    return answer


def translated(text: str) -> locale_str:
    """Choices' names stay as they are unless they are marked."""
    return locale_str(text, translate=True)


def length_from(typed: str, say: Words) -> Length:
    if (length := read_length(typed)) is None:
        raise Objection(say(HINT))
    return length


def length_choices(interaction: discord.Interaction, game: Game, typed: str) -> list[Choice[str]]:
    """Enter picks the first, so that is never a length that was not meant."""
    say, typed = words_for(interaction.locale.value), typed.strip()
    alike = [length for length in game.lengths if folded(typed) in folded(length_text(length, say))]
    if meant := read_length(typed):
        alike.insert(0, meant)
    elif not alike or any(map(str.isdigit, typed)):
        # Picking the hint sends what was typed, which is refused with the same words.
        hint = shorten(say(HINT).replace("`", ""), MAX_CHOICE, placeholder="…")
        return [Choice(name=hint, value=typed[:MAX_CHOICE])]
    return [Choice(name=length_text(each, say), value=str(each)) for each in dict.fromkeys(alike)]


def rules_from(typed: str, game: Game, say: Words) -> Rules:
    try:
        return read_rules(typed, game)
    except UnknownRule as unknown:
        raise Objection(unknown.words(say)) from None


def rules_choices(interaction: discord.Interaction, game: Game, typed: str) -> list[Choice[str]]:
    """What was typed, if it can be read, and then the ways to finish its last name."""
    say, typed = words_for(interaction.locale.value), typed[: MAX_TYPED + 1]
    found = _completions(typed, game, say)
    try:
        if typed.strip():
            found.insert(0, read_rules(typed, game))
    except UnknownRule as unknown:
        if not found:
            # Picking the problem sends what was typed, which is refused with the choices.
            return [Choice(name=unknown.problem(say)[:MAX_CHOICE], value=typed[:MAX_CHOICE])]
    return [_rules_choice(rules, say) for rules in dict.fromkeys(found)][:MAX_CHOICES]


def _completions(typed: str, game: Game, say: Words) -> list[Rules]:
    names = {name: preset_name(name, say) for name in PRESETS}
    names |= {spelling: house_rule_name(spelling, say) for spelling in spellings_for(game)}
    for start in (0, *(gap.end() for gap in re.finditer(r"[\s,;+]+", typed))):
        before, begun = typed[:start], folded(typed[start:])
        alike = [
            key
            for key, name in names.items()
            if folded(name).startswith(begun) or folded(key).startswith(begun)
        ]
        if alike:
            with suppress(UnknownRule):
                return [read_rules(f"{before},{key}", game) for key in alike]
    return []


def _rules_choice(rules: Rules, say: Words) -> Choice[str]:
    name = house_rules_text(rules, say)
    if preset := preset_of(rules):
        name = f"{preset_name(preset, say)} ({name})"
    name = shorten(name, MAX_CHOICE, placeholder="…")
    return Choice(name=name, value=" ".join(rules.listed) or NOTHING)
