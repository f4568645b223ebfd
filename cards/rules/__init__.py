"""The list of house rules. Menus, options, records and the rulebook are made from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Self

from cards.card import Cards
from cards.games import Game
from cards.round import Effects
from cards.rules.big_table import BIG_TABLE
from cards.rules.challenge import CHALLENGE
from cards.rules.draw_until import DRAW_UNTIL
from cards.rules.force_play import FORCE_PLAY
from cards.rules.free_draw import FREE_DRAW
from cards.rules.hand_size import HAND
from cards.rules.jump_in import JUMP_IN
from cards.rules.rule import HouseRule
from cards.rules.seven_zero import SEVEN_ZERO
from cards.rules.stacking import STACKING

HOUSE_RULES = (
    STACKING,
    FREE_DRAW,
    DRAW_UNTIL,
    FORCE_PLAY,
    JUMP_IN,
    SEVEN_ZERO,
    CHALLENGE,
    BIG_TABLE,
    HAND,
)
SPARE_CARDS = 10
"""At least this many cards are left when the hands have been dealt."""

SPELLINGS = {
    spelling: (rule, value) for rule in HOUSE_RULES for spelling, value in rule.spellings.items()
}


def rules_for(game: Game) -> list[HouseRule]:
    return [rule for rule in HOUSE_RULES if rule.games is None or game.key in rule.games]


def spellings_for(game: Game) -> list[str]:
    return [spelling for rule in rules_for(game) for spelling in rule.spellings]


@dataclass(frozen=True)
class Rules:
    """A game, and the house rules that it is played with. Raises `ValueError`."""

    game: Game
    house_rules: frozenset[str] = frozenset()
    """The rules are spelt as records write them, such as `stacking` or `hand-5`."""

    def __post_init__(self) -> None:
        if not self.house_rules:
            return
        if not self.house_rules.issubset(spellings_for(self.game)):
            known = ", ".join(rule.pattern for rule in rules_for(self.game))
            raise ValueError(f"the house rules of {self.game.key} are {known}")
        if len({SPELLINGS[spelling][0] for spelling in self.listed}) < len(self.listed):
            raise ValueError("a house rule has two values")

    @classmethod
    def of(cls, game: Game, spellings: Iterable[str]) -> Self:
        """Leaves out what the game does not have. Of two values for a rule, the later holds."""
        known = spellings_for(game)
        by_rule = {SPELLINGS[each][0]: each for each in spellings if each in known}
        return cls(game, frozenset(by_rule.values()))

    @property
    def max_seats(self) -> int:
        return self.effects.max_seats or self.game.max_seats

    def deck(self, seats: int) -> Cards:
        """Returns the fewest whole decks that deal every hand and leave `SPARE_CARDS`."""
        needed = seats * self.effects.hand_size + SPARE_CARDS
        return self.game.deck * ceil(needed / len(self.game.deck))

    @cached_property
    def listed(self) -> list[str]:
        """Lists the house rules' spellings in the order of `HOUSE_RULES`."""
        return [spelling for spelling in SPELLINGS if spelling in self.house_rules]

    @cached_property
    def effects(self) -> Effects:
        effects = Effects()
        for rule, value in map(SPELLINGS.__getitem__, self.listed):
            effects = rule.effect(effects, value)
        return effects
