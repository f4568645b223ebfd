"""A drawn card that fits must be played."""

from cards.rules.rule import HouseRule

FORCE_PLAY = HouseRule("force-play", lambda effects, _: effects._replace(may_keep=False))
