"""Up to ten seats, in either game."""

from cards.rules.rule import HouseRule

MOST_SEATS = 10

BIG_TABLE = HouseRule("big-table", lambda effects, _: effects._replace(max_seats=MOST_SEATS))
