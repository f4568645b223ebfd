"""What a table can decide for itself, and by how many."""

from bot.rooms.presence import suspend
from bot.rooms.refusals import Why
from tests.rooms.stories import after, at, cases, dealt, lobby, refusal, sitters

# In each of these, Ana ends the first of three rounds by playing B1.
ALONE = dealt(Ana="B1", house="G2")
TWO = dealt(Ana="B1", Ben="G2")
THREE = dealt(Ana="B1", Ben="G2", Cy="G3")
FOUR = dealt(Ana="B1", Ben="G2", Cy="G3", Di="G4")
SLOW = dealt(Ana="B1", Ben="G2", options={"turn_time": 3600})
PAUSE, FINISH = "Ben proposes to pause", "Ben proposes to finish"
MOST, PAUSED = f"{FINISH}, Cy agrees", f"{PAUSE}, Ana agrees"
UNTIMED = dealt(Ana="B1", Ben="G2", Cy="G3", options={"turn_time": None})
SINGLE = dealt(Ana="B1", Ben="G2", Cy="G3", length="rounds 1")
IDLE = suspend(TWO, at(0))

PAUSES = {
    "looking at a hand leaves an agreed pause alone": (TWO, f"{PAUSED}, Ben looks", True),
    "so does calling another vote": (TWO, f"{PAUSED}, {FINISH}", True),
    "so does leaving": (THREE, f"{PAUSE}, Cy agrees, Ana leaves", True),
    "Resume ends it": (TWO, f"{PAUSED}, Ben resumes", False),
    "so does a move": (TWO, f"{PAUSED}, Ana plays B1", False),
    "a call that stands already does not": (TWO, f"Ben calls, {PAUSED}, Ben calls", True),
    "nor does a newcomer": (TWO, f"{PAUSED}, Cy joins by code", True),
    "a player's code does": (TWO, f"{PAUSED}, Ben joins by code", False),
    "taking a seat back does not": (TWO, f"{PAUSED}, Ben leaves, Ben joins", True),
    "unless nobody else is left": (TWO, f"{PAUSED}, Ana leaves, Ben leaves, Ben joins", False),
    "a look ends a pause that nobody asked for": (IDLE, "Ben looks", False),
    "a vote does not": (IDLE, FINISH, True),
}  # fmt: skip

DECIDED = {
    "someone alone pauses at once": (ALONE, "Ana proposes to pause", "paused"),
    "someone alone finishes at once": (ALONE, "Ana proposes to finish", "over"),
    "one of two is no majority": (TWO, PAUSE, "voting"),
    "two of three are": (THREE, f"{PAUSE}, Cy agrees", "paused"),
    "two of four are not": (FOUR, f"{PAUSE}, Cy agrees", "voting"),
    "three of four are": (FOUR, f"{PAUSE}, Cy agrees, Di agrees", "paused"),
    "nobody votes twice": (THREE, f"{PAUSE}, Ben agrees, {PAUSE}", "voting"),
    "proposing the same is agreeing": (THREE, f"{PAUSE}, Cy proposes to pause", "paused"),
    "those who are away are not waited for": (FOUR, f"Di is away, {PAUSE}, Cy agrees", "paused"),
    "a vote lasts a minute": (TWO, f"Ana plays B1, {PAUSE}, 59 s pass", "voting"),
    "and then lapses": (TWO, f"Ana plays B1, {PAUSE}, 60 s pass", "playing"),
    "a vote lasts as long as a long turn": (SLOW, f"{PAUSE}, 3599 s pass, Ana agrees", "paused"),
    "someone's going carries no vote": (TWO, f"{PAUSE}, Ana leaves", "playing"),
    "a vote goes with its proposer": (FOUR, f"{PAUSE}, Cy agrees, Ben leaves", "playing"),
    "a leaver's aye goes with them": (FOUR, f"{PAUSE}, Cy agrees, Cy leaves", "voting"),
    "a vote on someone does not pass to the next in their seat": (
        FOUR, "Eve joins, Di is away, Ana plays B1, Ben proposes to remove Di, Ben deals",
        "playing",
    ),
    "everyone together finishes in mid-round": (TWO, f"{FINISH}, Ana agrees", "over"),
    "a majority must play the round out": (THREE, f"{MOST}, Ana disagrees", "last round"),
    "the vote stays open for the third": (THREE, MOST, "voting"),
    "who ends it there": (THREE, f"{MOST}, Ana agrees", "over"),
    "or stays silent": (UNTIMED, f"{MOST}, 60 s pass", "last round"),
    "a no before the majority leaves nothing to wait for": (
        THREE, f"{FINISH}, Ana disagrees, Cy agrees", "last round",
    ),
    "a second vote to finish needs everyone": (THREE, f"{MOST}, Ana disagrees, {MOST}", "voting"),
    "and then ends the match": (THREE, f"{MOST}, Ana disagrees, {MOST}, Ana agrees", "over"),
    "a no ends a vote of two": (TWO, f"{PAUSE}, Ana disagrees", "playing"),
    "one no of three does not": (THREE, f"{PAUSE}, Ana disagrees", "voting"),
    "two do": (THREE, f"{PAUSE}, Ana disagrees, Cy disagrees", "playing"),
    "a mind can be changed": (THREE, f"{PAUSE}, Ana disagrees, Ana agrees", "paused"),
    "its subject counts against a removal": (
        THREE, "Ben proposes to remove Ana, Cy disagrees", "playing",
    ),
    "a vote can be withdrawn": (FOUR, f"{PAUSE}, Cy agrees, Ben withdraws", "playing"),
    "the caller's no withdraws it": (FOUR, f"{PAUSE}, Ben disagrees", "playing"),
    "a vote that a leaver has made hopeless ends": (
        THREE, f"{PAUSE}, Ana disagrees, Cy leaves", "playing",
    ),
    "everyone present is enough, even in a single round": (
        SINGLE, f"Ana is away, {MOST}", "over",
    ),
    "a vote gets its time back after a pause": (
        UNTIMED, f"{PAUSED}, {FINISH}, 900 s pass, Ana resumes, 59 s pass", "voting",
    ),
    "a majority cannot shorten a single round": (SINGLE, MOST, "voting"),
    "and leaves it as it was": (SINGLE, f"{MOST}, Ana disagrees", "playing"),
    "a paused match can be finished": (TWO, f"{PAUSED}, {FINISH}, Ana agrees", "over"),
    "which then ends the match": (THREE, f"{FINISH}, Cy agrees, Ana plays B1", "over"),
    "a majority finishes between rounds": (THREE, f"Ana plays B1, {MOST}, Ana disagrees", "over"),
    "with no deal meanwhile": (THREE, f"Ana plays B1, {MOST}, 59 s pass", "voting"),
    "though the third is silent": (THREE, f"Ana plays B1, {MOST}, 60 s pass", "over"),
    "or leaves": (THREE, f"Ana plays B1, {MOST}, Ana leaves, 1 s pass", "over"),
    "the deal waits for a vote to finish": (TWO, f"Ana plays B1, {FINISH}, 59 s pass", "voting"),
    "being voted out is not consent": (
        THREE, f"Ben proposes to remove Ana, Cy agrees, {FINISH}, Cy agrees", "last round",
    ),
}  # fmt: skip

REMOVED = {
    "not by one of three": (THREE, "Ben proposes to remove Ana", "Ana Ben Cy"),
    "by two of three": (THREE, "Ben proposes to remove Ana, Cy agrees", "house Ben Cy"),
    "not by two of four": (FOUR, "Ben proposes to remove Ana, Cy agrees", "Ana Ben Cy Di"),
    "by one, if they are away": (TWO, "Ana is away, Ben proposes to remove Ana", "house Ben"),
    "by the host of a lobby": (lobby("Ana Ben Cy"), "Ana proposes to remove Ben", "Ana Cy"),
}

REFUSED = {
    "before the deal": (lobby("Ana Ben"), PAUSE, Why.NOT_DEALT),
    "after the end": (TWO, f"{FINISH}, Ana agrees, {PAUSE}", Why.MATCH_OVER),
    "in a tournament": (TWO._replace(tournament="night"), PAUSE, Why.TOURNAMENT_TABLE),
    "from the line": (TWO, f"Cy joins, {PAUSE}, Cy agrees", Why.IN_LINE),
    "beside another motion": (THREE, f"{PAUSE}, Cy proposes to finish", Why.VOTE_UNDER_WAY),
    "beside another removal": (
        FOUR, "Ben proposes to remove Ana, Cy proposes to remove Di", Why.VOTE_UNDER_WAY,
    ),
    "once it has lapsed": (TWO, f"Ana plays B1, {PAUSE}, 60 s pass, Ana agrees", Why.VOTE_OVER),
    "from an earlier vote's button": (TWO, f"{PAUSE}, Ana agrees to an old vote", Why.VOTE_OVER),
    "to remove oneself": (THREE, "Ben proposes to remove Ben", Why.REMOVING_YOURSELF),
    "for one's own removal": (
        THREE, "Ben proposes to remove Ana, Ana agrees", Why.VOTE_IS_ABOUT_YOU,
    ),
    "to remove one's only rival": (TWO, "Ben proposes to remove Ana", Why.TOO_FEW_TO_REMOVE),
    "a second time, once it has paused the match": (TWO, f"{PAUSED}, Ana agrees", Why.VOTE_OVER),
    "to pause what is paused": (TWO, f"{PAUSED}, {PAUSE}", Why.ALREADY_PAUSED),
    "to withdraw another's": (THREE, f"{PAUSE}, Cy withdraws", Why.NOT_YOUR_VOTE),
    "to withdraw what has passed": (THREE, f"{MOST}, Ben withdraws", Why.VOTE_CARRIED),
    "to deal during a vote to finish": (TWO, f"Ana plays B1, {FINISH}, Ana deals", Why.DEAL_WAITS),
    "to remove a stranger": (THREE, "Ben proposes to remove Di", Why.NOT_SEATED_HERE),
}  # fmt: skip


def state(room):
    if room.paused:
        return "paused"
    if room.vote:
        return "voting"
    return "last round" if room.last_round and not room.ended else room.phase


@cases("room, story, outcome", DECIDED)
def test_a_majority_of_those_present_pauses_or_finishes(room, story, outcome):
    assert state(after(room, story)) == outcome


@cases("room, story, seated", REMOVED)
def test_someone_is_removed(room, story, seated):
    assert sitters(after(room, story)) == seated


@cases("room, story, why", REFUSED)
def test_a_vote_is_refused(room, story, why):
    assert refusal(room, story) is why


@cases("room, story, paused", PAUSES)
def test_only_a_tap_that_means_to_play_ends_a_pause(room, story, paused):
    assert after(room, story).paused is paused


def test_those_who_finish_together_are_rated_as_usual_though_a_majority_came_first():
    assert after(THREE, MOST).stopped_by == {1, 2}
    assert not after(THREE, f"{MOST}, Ana agrees").stopped_by


def test_asking_to_end_the_last_round_early_costs_nothing():
    room = after(THREE, f"{MOST}, Ana disagrees, Ana proposes to finish, Ana withdraws")
    assert room.stopped_by == {1, 2} and not room.vote


def test_a_vote_to_finish_between_rounds_is_on_the_totals_that_were_shown():
    room = after(TWO, f"Ana plays B1, {FINISH}, 59 s pass")
    assert room.phase == "between" and after(room, "61 s pass").table_view().round_number == 2


def test_whoever_is_away_loses_no_rating_by_a_finish_and_the_others_count_as_usual():
    result = after(THREE, "Ana plays B1, Cy is away, Ana proposes to finish, Ben agrees").result
    assert [(each.won, each.may_gain, each.may_lose) for each in result.counted] == [
        *((True, True, True), (False, True, True), (False, True, False))
    ]
