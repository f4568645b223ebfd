"""What a private screen knows of the person who reads it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple, Self

from bot.chat.screens.screen import Emoji
from bot.rooms.preferences import Preferences
from cards.card import Card
from render.words import Words


class Reader(NamedTuple):
    say: Words
    in_words: bool = False
    emojis: Mapping[Card, Emoji] = MappingProxyType({})
    by_table: bool = True
    """Whether the public table is in the same channel."""
    by_dm: bool = False
    """Whether their notices come as direct messages."""
    draw_for_me: bool = False
    unreached: frozenset[int] = frozenset()
    """The people, of those who matter to this screen, whom no ping or notice would reach."""

    @classmethod
    def of(cls, wishes: Preferences, say: Words, *, by_table: bool) -> Self:
        draws = wishes.draw_for_me
        return cls(say, wishes.text_only, by_table=by_table, by_dm=wishes.dm, draw_for_me=draws)

    @property
    def reads_table(self) -> bool:
        """If so, what the table says is not said again."""
        return self.by_table and not self.in_words
