"""What a table can decide for itself, and by how many."""

from bot.rooms.refusals import Why
from tests.rooms.stories import after, cases, dealt, lobby, refusal, sitters

# In each of these, Ana ends the first of three rounds by playing B1.
ALONE = dealt(Ana="B1", house="G2")
TWO = dealt(Ana="B1", Ben="G2")
THREE = dealt(Ana="B1", Ben="G2", Cy="G3")
FOUR = dealt(Ana="B1", Ben="G2", Cy="G3", Di="G4")
SLOW = dealt(Ana="B1", Ben="G2", options={"turn_time": 3600})
PAUSE, FINISH = "Ben proposes to pause", "Ben proposes to finish"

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
        FOUR, "Eve queues, Di is away, Ana plays B1, Ben proposes to remove Di, Ben deals",
        "playing",
    ),
    "everyone together finishes in mid-round": (TWO, f"{FINISH}, Ana agrees", "over"),
    "a majority must play the round out": (THREE, f"{FINISH}, Cy agrees", "last round"),
    "which then ends the match": (THREE, f"{FINISH}, Cy agrees, Ana plays B1", "over"),
    "a majority finishes between rounds": (THREE, f"Ana plays B1, {FINISH}, Cy agrees", "over"),
    "being away is not consent": (TWO, f"Ana is away, {FINISH}", "last round"),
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
    "from the line": (TWO, f"Cy queues, {PAUSE}, Cy agrees", Why.IN_LINE),
    "beside another motion": (THREE, f"{PAUSE}, Cy proposes to finish", Why.VOTE_UNDER_WAY),
    "beside another removal": (
        FOUR, "Ben proposes to remove Ana, Cy proposes to remove Di", Why.VOTE_UNDER_WAY,
    ),
    "once it has lapsed": (TWO, f"Ana plays B1, {PAUSE}, 60 s pass, Ana agrees", Why.VOTE_OVER),
    "from an earlier vote's button": (TWO, f"{PAUSE}, Ana agrees to an old vote", Why.VOTE_OVER),
    "to remove oneself": (THREE, "Ben proposes to remove Ben", Why.REMOVING_YOURSELF),
    "for one's own removal": (
        THREE, "Ben proposes to remove Ana, Ana agrees", Why.REMOVING_YOURSELF,
    ),
    "to remove one's only rival": (TWO, "Ben proposes to remove Ana", Why.TOO_FEW_TO_REMOVE),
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
