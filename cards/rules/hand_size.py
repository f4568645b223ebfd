"""Deal some other number of cards."""

from cards.rules.rule import HouseRule

HAND = HouseRule(
    "hand", lambda effects, size: effects._replace(hand_size=size), values=range(3, 13), usual=8
)
