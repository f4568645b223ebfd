"""What a player can do, and why the rules may refuse it."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from cards.card import Card, Suit


class Move(NamedTuple):
    kind: Literal["play", "draw", "keep", "stop", "challenge", "call", "catch"]
    card: Card | None = None
    suit: Suit | None = None
    target: int | None = None
    """The seat that the card names."""

    def __str__(self) -> str:
        target = None if self.target is None else self.target + 1
        parts = (self.kind, self.card, self.suit, target)
        return " ".join(map(str, filter(None, parts)))


DRAW = Move("draw")
KEEP = Move("keep")
STOP = Move("stop")
CHALLENGE = Move("challenge")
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
    NAME_A_SEAT = auto()
    NAMES_NO_SEAT = auto()
    MUST_PLAY_DRAWN = auto()
    NOTHING_TO_CHALLENGE = auto()
    MUST_PLAY = auto()
    ALREADY_DREW = auto()
    NOTHING_TO_KEEP = auto()
    ONLY_THAT_RANK = auto()
    NOTHING_TO_STOP = auto()
    GONE_OUT = auto()
    TOO_MANY_TO_CALL = auto()
    NOBODY_TO_CATCH = auto()
    CATCHING_YOURSELF = auto()
    CATCHING_A_PARTNER = auto()


class IllegalMove(Exception):
    def __init__(self, foul: Foul) -> None:
        super().__init__(foul.name)
        self.foul = foul
