"""From the sign-up to the end, stage by stage."""

from bot.rooms.refusals import Why
from bot.tournaments import progress
from cards.length import Length
from tests.rooms.stories import cases
from tests.tournaments.sample import at, placed, signed_up
from tests.tournaments.stories import after, playing, refusal

FOUR, EIGHT = signed_up(4, legs=1), signed_up(8, legs=1)
FINAL = "it starts, the leg ends, time is up"

STAGES = {
    "a double tap on Start draws one leg": (FOUR, "it starts, it starts", "playing", 1),
    "one that nobody starts is called off": (FOUR, "time is up", "too few", 0),
    "a leg waits for every table": (EIGHT, "it starts, a table ends", "playing", 1),
    "a leg ends through its tables, even when late": (FOUR, "it starts, time is up", "playing", 1),
    "a break follows a leg": (EIGHT, "it starts, the leg ends, time is nearly up", "break", 1),
    "the final follows the last break": (EIGHT, FINAL, "playing", 2),
    "no break follows the final": (EIGHT, f"{FINAL}, the leg ends", "over", 2),
    "two can go on": (FOUR, "it starts, the leg ends without P0 P1, time is up", "playing", 2),
    "one cannot": (FOUR, "it starts, the leg ends without P0 P1 P2, time is up", "too few", 1),
    "it can be cancelled in mid-leg": (FOUR, "it starts, it is cancelled", "cancelled", 1),
}

REFUSED = {
    "starting with three": ("P0 leaves, it starts", Why.TOO_FEW_ENTRANTS),
    "starting once cancelled": ("it is cancelled, it starts", Why.TOURNAMENT_OVER),
    "cancelling once won": (f"{FINAL}, the leg ends, it is cancelled", Why.TOURNAMENT_OVER),
}


@cases("tournament, story, stage, legs", STAGES)
def test_a_tournament_moves_on_when_it_should(tournament, story, stage, legs):
    tournament = after(tournament, story)
    assert (tournament.ending or tournament.stage, len(tournament.legs)) == (stage, legs)


@cases("story, why", REFUSED)
def test_it_is_refused(story, why):
    assert refusal(FOUR, story) is why


def test_the_final_seats_the_best_four_who_are_still_in():
    tournament = after(EIGHT, "it starts, the leg ends")
    first, second = (sorted(heat.entrants) for heat in tournament.legs[0])
    finalists = sorted([*first[:2], *second[:2]])
    assert playing(after(tournament, "time is up")).split() == [f"P{n}" for n in finalists]
    others = playing(after(tournament, "P0 leaves, time is up")).split()
    assert len(others) == 4 and "P0" not in others


def test_a_table_counts_once():
    tournament = after(EIGHT, "it starts, a table ends")
    again = progress.record(tournament, tournament.legs[0][0].room, placed(1, 1, 1, 1), at(9))
    assert again == tournament


@cases("rounds, minutes", {"one round": (1, 15), "three": (3, 45), "five": (5, 60)})
def test_a_leg_has_a_quarter_of_an_hour_a_round_and_an_hour_at_most(rounds, minutes):
    assert progress.leg_limit(Length("rounds", rounds)) == minutes * 60


@cases(
    "back, lost, ends",
    {
        "with time to spare": (60, 30, 930),
        "near the end, with five minutes at least": (800, 30, 1100),
        "long after it": (5000, 4900, 5800),
        "with no more than a whole leg": (5000, 10**9, 5900),
    },
)
def test_a_leg_gets_back_the_time_that_an_outage_took(back, lost, ends):
    tournament = progress.give_back_time(after(FOUR, "it starts"), at(back), lost)
    assert progress.deadline(tournament) == ends
