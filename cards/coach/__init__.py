"""The coach: what `hard` would play and why, judged from a seat's view and nothing else."""

from cards.coach.advice import Advice, advise
from cards.coach.calls import Calls
from cards.coach.facts import Motive, Reason
from cards.coach.reviewing import Lesson, Review, review

__all__ = ["Advice", "Calls", "Lesson", "Motive", "Reason", "Review", "advise", "review"]
