"""What a player can do, and why the rules may refuse it."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from cards.card import Card, Suit


class Move(NamedTuple):
    kind: Literal["play", "draw", "keep", "call", "catch"]
    card: Card | None = None
    suit: Suit | None = None

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part is not None)


DRAW = Move("draw")
KEEP = Move("keep")
CALL = Move("call")
CATCH = Move("catch")


class Foul(Enum):
    MATCH_OVER = auto()
    ROUND_OVER = auto()
    ROUND_NOT_OVER = auto()
    WRONG_LEADER = auto()
    NOT_YOUR_TURN = auto()
    NOT_IN_HAND = auto()
    DOES_NOT_FIT = auto()
    HOLDS_THE_SUIT = auto()
    ONLY_THE_DRAWN_CARD = auto()
    MUST_ANSWER = auto()
    NAME_A_SUIT = auto()
    NAMES_NO_SUIT = auto()
    MUST_PLAY = auto()
    ALREADY_DREW = auto()
    NOTHING_TO_KEEP = auto()
    TOO_MANY_TO_CALL = auto()
    NOBODY_TO_CATCH = auto()
    CATCHING_YOURSELF = auto()


class IllegalMove(Exception):
    def __init__(self, foul: Foul) -> None:
        super().__init__(foul.name)
        self.foul = foul
