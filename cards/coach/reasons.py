"""Why `hard` rates one plan above another: the fact behind the theme that adds most to the gap."""

from functools import partial
from typing import NamedTuple, Self

from cards.coach import facts
from cards.coach.facts import Fact, Pair, Reason
from cards.house import hard
from cards.house.plans import Plan
from cards.house.traits import TRAITS, Judge
from cards.view import SeatView

THEMES: dict[Fact, str] = {
    facts.wilds: "wilds any_wild wild_draws sure_finish",
    facts.actions: "draw_cards skips reverses linked",
    facts.pace: "cards one_turn_left two_turns_left keeps draws_freely accepts_stack stranded",
    facts.points: "points fatal",
    facts.shape: "suits longest_suit cover bridges",
    facts.following: "follows suit_share action_follows holds_rank",
    facts.blocking: "suit_unseen rival_stuck stuck_and_follows rival_lacks_suit rival_can_switch "
    "rival_chose_suit rival_left_suit rival_near_out near_out_and_free",
    facts.feeding: "fed hits_near_out",
    facts.trade: "swap_gain swap_undone swaps_in_reserve swaps_in_the_way",
}
"""Each trait is in one theme, whose function finds the plain fact behind its lead."""

LEAST_SHARE = 1 / 3
"""A theme that makes less of the gap than this would be a true excuse, and not the reason."""


class Rated(NamedTuple):
    plan: Plan
    parts: dict[str, float]
    """What each trait adds to the plan's worth."""

    @property
    def worth(self) -> float:
        return sum(self.parts.values())

    def lead(self, other: Self, theme: Fact) -> float:
        return sum(self.parts[trait] - other.parts[trait] for trait in THEMES[theme].split())


def rated(view: SeatView, plans: list[Plan]) -> list[Rated]:
    """Rates the plans as `hard` does, best first. None of them may go out."""
    judge, weights = Judge(view), hard.weights_now(view)

    def rate(plan: Plan) -> Rated:
        weighed = zip(TRAITS, weights, judge.traits(plan), strict=True)
        return Rated(plan, {name: weight * trait for name, weight, trait in weighed})

    return sorted(map(rate, plans), key=lambda each: -each.worth)


def separating(view: SeatView, better: Rated, worse: Rated) -> Reason | None:
    """Returns None if no plain fact lies behind the gap."""
    pair, least = Pair(view, better.plan, worse.plan), LEAST_SHARE * (better.worth - worse.worth)
    lead = partial(better.lead, worse)
    # What a plan leaves in the hand is beside the point if that hand goes to someone else.
    themes = sorted([facts.trade] if pair.moves_hands else THEMES, key=lead, reverse=True)
    return next(filter(None, (fact(pair) for fact in themes if lead(fact) >= least)), None)
