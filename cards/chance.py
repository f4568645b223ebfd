"""A match's own chance, which comes out the same in every version of Python."""

import hmac
from random import Random

from cards.card import Cards


def chance_for(seed: str, purpose: str) -> Random:
    """Seeing what one purpose was dealt tells nothing about the seed, or about any other."""
    return Random(int.from_bytes(hmac.digest(seed.encode(), purpose.encode(), "sha256")))


def shuffled(cards: Cards, chance: Random) -> Cards:
    """Each card draws a number, and they are sorted by it.

    Python promises the same numbers for a seed from `random()` alone, and not from `shuffle`.
    """
    draw = chance.random
    return tuple(sorted(cards, key=lambda _: draw()))
