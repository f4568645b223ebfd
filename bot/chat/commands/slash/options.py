"""Options that several commands take."""

import re
from contextlib import suppress
from functools import partial
from textwrap import shorten

import discord
from discord.app_commands import AppCommandChannel, Choice, Transformer, locale_str

from bot.chat.commands.slash.declaring import Option
from bot.chat.messages.answers.reply import Objection
from bot.chat.messages.components import PLAYABLE, TEXT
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
GAME = Option(phrase("Which game"), [Choice(name=key, value=key) for key in GAMES])
WHO = phrase("Who")
STACKING_ON = phrase("Let a draw card be answered with another")
HOW_LONG = phrase("How long: 3 rounds, race 300, open…")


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
TEXT_CHANNEL = _ChannelId(*TEXT)


def translated(text: str) -> locale_str:
    """Choices' names stay as they are unless they are marked."""
    return locale_str(text, translate=True)


def length_from(typed: str, say: Words) -> Length:
    if (length := read_length(typed)) is None:
        raise Objection(say(HINT))
    return length


def length_option(game: Game, description: str = HOW_LONG) -> Option:
    """Suggests the lengths of `game`, unless the command's own `game` option names another."""
    return Option(description, partial(_lengths, game))


async def _lengths(game: Game, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    """Enter picks the first, so that is never a length that was not meant."""
    game = GAMES.get(interaction.namespace.game, game)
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


def rules_option(game: Game) -> Option:
    return Option(phrase("House rules: party, quick, 7-0, jump in, hand 5…"), partial(_rules, game))


async def _rules(game: Game, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    """Returns what was typed, if it can be read, and then the ways to finish its last name."""
    game = GAMES.get(interaction.namespace.game, game)
    say, typed = words_for(interaction.locale.value), typed[: MAX_TYPED + 1]
    found = _completions(typed, game, say)
    try:
        if typed.strip():
            found.insert(0, read_rules(typed, game))
    except UnknownRule as unknown:
        if not found:
            # Picking the problem sends what was typed, which is refused with the choices.
            return [Choice(name=unknown.problem(say)[:MAX_CHOICE], value=typed[:MAX_CHOICE])]
    choices = (_rules_choice(rules, say) for rules in dict.fromkeys(found))
    # A list that is too long to suggest can still be sent as it was typed.
    return [each for each in choices if len(each.value) <= MAX_CHOICE][:MAX_CHOICES]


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
