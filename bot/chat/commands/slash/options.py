"""Options that several commands take."""

from textwrap import shorten

import discord
from discord.app_commands import Choice, locale_str

from bot.chat.messages.reply import Objection
from cards.games import GAMES, Game
from cards.length import Length
from render.lengths import HINT, read_length
from render.terms import length_text
from render.words import Words, words_for

MAX_CHOICE = 100
GAME_CHOICES = [Choice(name=key, value=key) for key in GAMES]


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
    alike = [length for length in game.lengths if typed.casefold() in length_text(length, say)]
    if meant := read_length(typed):
        alike.insert(0, meant)
    elif not alike or any(map(str.isdigit, typed)):
        # Picking the hint sends what was typed, which is refused with the same words.
        hint = shorten(say(HINT).replace("`", ""), MAX_CHOICE, placeholder="…")
        return [Choice(name=hint, value=typed[:MAX_CHOICE])]
    return [Choice(name=length_text(each, say), value=str(each)) for each in dict.fromkeys(alike)]
