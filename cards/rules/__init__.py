"""The list of house rules. Menus, options, records and the rulebook are made from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Self

from cards.card import Cards
from cards.games import MIN_SEATS, Game
from cards.round import Effects
from cards.rules.action_deck import ACTION_DECK
from cards.rules.big_table import BIG_TABLE
from cards.rules.challenge import CHALLENGE
from cards.rules.draw_until import DRAW_UNTIL
from cards.rules.force_play import FORCE_PLAY
from cards.rules.free_draw import FREE_DRAW
from cards.rules.hand_size import HAND
from cards.rules.jump_in import JUMP_IN
from cards.rules.multiples import MULTIPLES
from cards.rules.net import net_points
from cards.rules.play_on import PLAY_ON
from cards.rules.rule import HouseRule
from cards.rules.seven_zero import SEVEN_ZERO
from cards.rules.stacking import STACKING
from cards.rules.teams import TEAMS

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
    TEAMS,
    PLAY_ON,
    MULTIPLES,
    ACTION_DECK,
)
SMALLEST_TEAM = 2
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
    net: bool = False
    """Whether it is scored as a daily deal of Ocho is."""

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
        """Leaves out what the game does not have. Of two values for a rule, the later holds.

        The table becomes a big one if its teams could not sit down otherwise.
        """
        known = spellings_for(game)
        by_rule = {SPELLINGS[each][0]: each for each in spellings if each in known}
        if TEAMS in by_rule and SMALLEST_TEAM * SPELLINGS[by_rule[TEAMS]][1] > game.max_seats:
            by_rule[BIG_TABLE] = BIG_TABLE.name
        return cls(game, frozenset(by_rule.values()))

    @property
    def seat_limit(self) -> int:
        return self.effects.max_seats or self.game.max_seats

    @property
    def max_seats(self) -> int:
        """Teams are all of one size, so they may not fill the limit."""
        return self.seat_limit - self.seat_limit % (self.effects.teams or 1)

    @property
    def seat_counts(self) -> range:
        """The numbers of seats that can be dealt to."""
        teams = self.effects.teams
        return range(SMALLEST_TEAM * teams or MIN_SEATS, self.seat_limit + 1, teams or 1)

    @cached_property
    def one_deck(self) -> Cards:
        return tuple(card for card in self.game.deck for _ in range(self.effects.copies(card)))

    def deck(self, seats: int) -> Cards:
        """Returns the fewest whole decks that deal every hand and leave `SPARE_CARDS`."""
        needed = seats * self.effects.hand_size + SPARE_CARDS
        return self.one_deck * ceil(needed / len(self.one_deck))

    @cached_property
    def listed(self) -> list[str]:
        """Lists the house rules' spellings in the order of `HOUSE_RULES`."""
        return [spelling for spelling in SPELLINGS if spelling in self.house_rules]

    @cached_property
    def effects(self) -> Effects:
        effects = Effects(score=net_points if self.net else None)
        for rule, value in map(SPELLINGS.__getitem__, self.listed):
            effects = rule.effect(effects, value)
        return effects
