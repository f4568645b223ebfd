"""The coach: what `hard` would play and why, judged from a seat's view and nothing else."""

from cards.coach.advice import Advice, advise
from cards.coach.calls import Calls
from cards.coach.facts import Motive, Reason
from cards.coach.reviewing import Lesson, Review, review
from cards.rules import Rules

__all__ = ["Advice", "Calls", "Lesson", "Motive", "Reason", "Review", "advise", "covers", "review"]


def covers(rules: Rules) -> bool:
    """The coach's reasons assume no partner, one winner of a round, and one plain card a turn."""
    return not (rules.effects.teams or rules.effects.goes_on or rules.effects.may_be_followed)
