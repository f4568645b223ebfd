"""Options that several commands take."""

import discord
from discord.app_commands import Choice, locale_str

from bot.chat.messages.reply import Objection
from cards.games import GAMES, Game
from cards.length import Length
from render.lengths import HINT, read_length
from render.terms import length_text
from render.words import Words, words_for

GAME_CHOICES = [Choice(name=key, value=key) for key in GAMES]


def translated(text: str) -> locale_str:
    """Choices' names stay as they are unless they are marked."""
    return locale_str(text, translate=True)


def length_from(typed: str, say: Words) -> Length:
    if (length := read_length(typed)) is None:
        raise Objection(say(HINT))
    return length


def length_choices(interaction: discord.Interaction, game: Game, typed: str) -> list[Choice[str]]:
    """What was typed, if it is a length, then the game's usual ones."""
    say, meant = words_for(interaction.locale.value), read_length(typed)
    usual = {length: length_text(length, say) for length in game.lengths}
    alike = [length for length, text in usual.items() if typed.strip().casefold() in text]
    lengths = dict.fromkeys([meant, *alike] if meant else alike or usual)
    return [Choice(name=length_text(length, say), value=str(length)) for length in lengths]
