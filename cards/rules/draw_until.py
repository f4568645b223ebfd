"""One draw takes cards until one fits. Penalties and stacks are not lengthened."""

from cards.rules.rule import HouseRule

DRAW_UNTIL = HouseRule("draw-until", lambda effects, _: effects._replace(draws_until_fit=True))
