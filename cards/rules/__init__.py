"""The list of house rules. Menus, options, records and the rulebook are made from it."""

from dataclasses import dataclass
from functools import cached_property

from cards.games import Game
from cards.rules.free_draw import FREE_DRAW
from cards.rules.rule import Effects, HouseRule
from cards.rules.stacking import STACKING

HOUSE_RULES = (STACKING, FREE_DRAW)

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
    """As records write them."""

    def __post_init__(self) -> None:
        if not self.house_rules.issubset(spellings_for(self.game)):
            raise ValueError(f"the house rules are {' and '.join(spellings_for(self.game))}")
        if len({SPELLINGS[spelling][0] for spelling in self.listed}) < len(self.listed):
            raise ValueError("a house rule has two values")

    @cached_property
    def listed(self) -> list[str]:
        """In the order of `HOUSE_RULES`."""
        return [spelling for spelling in SPELLINGS if spelling in self.house_rules]

    @cached_property
    def effects(self) -> Effects:
        effects = Effects()
        for rule, value in map(SPELLINGS.__getitem__, self.listed):
            effects = rule.effect(effects, value)
        return effects
