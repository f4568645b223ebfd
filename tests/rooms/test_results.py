"""What each person takes from a match, however it ended."""

from bot.rooms.result import Finish
from bot.rooms.seat import Tally
from bot.rooms.stats import (
    AgainstHouse,
    Stats,
    counted,
    next_level,
)
from tests.rooms.stories import NAMES, after, cases, dealt, person, stacked

# In each of these, Ana wins the first round by playing B1.
SINGLE = dealt(Ana="B1", Ben="G2", Cy="G9", length="rounds 1")
ALONE = dealt(Ana="B1", house="G2")
TWO = dealt(Ana="B1", Ben="G2")
THREE = dealt(Ana="B1", Ben="G2", Cy="G9")
OPEN = dealt(Ana="B1", Ben="G2", Cy="G9", length="open")
WON = "Ana plays B1"
ENDED = "Di moderates and ends it"
LEAVER = "left, cannot gain"

FINISHES = {
    "places follow the cards": (SINGLE, WON, {"Ana": "1, won", "Ben": "2", "Cy": "3"}),
    "with no round scored it counts for nobody": (THREE, ENDED, {}),
    "a leaver is last, though their seat wins": (
        SINGLE, "Ana leaves, 2 s pass", {"Ben": "2", "Cy": "3", "Ana": f"4, {LEAVER}"},
    ),
    "a kick is no better than leaving": (
        SINGLE, f"Ben is kicked, {WON}", {"Ana": "1, won", "Cy": "3", "Ben": f"4, {LEAVER}"},
    ),
    "someone who only waited has no result": (
        SINGLE, f"Di joins, Di is kicked, Eve joins, {WON}",
        {"Ana": "1, won", "Ben": "2", "Cy": "3"},
    ),
    "a newcomer who never moved has no result": (
        ALONE, f"{WON}, Ben joins, {ENDED}", {"Ana": "1, won"},
    ),
    "a finish that all agree to counts as it stands": (
        TWO, f"{WON}, Ben proposes to finish, Ana agrees", {"Ana": "1, won", "Ben": "2"},
    ),
    "a leader gains nothing by outvoting a rival": (
        THREE, f"{WON}, Ana proposes to finish, Ben agrees, Cy disagrees",
        {"Ana": "1, cannot gain", "Ben": "2, cannot gain", "Cy": "3, cannot lose"},
    ),
    "losers cannot vote away the round that is being won": (
        THREE, f"Ben proposes to finish, Cy agrees, {WON}",
        {"Ana": "1, won, cannot lose", "Ben": "2, cannot gain", "Cy": "3, cannot gain"},
    ),
    "a vote that cut nothing short costs nothing": (
        SINGLE, f"Ben proposes to finish, Cy agrees, {WON}",
        {"Ana": "1, won", "Ben": "2", "Cy": "3"},
    ),
    "an open tally has no end to cut short": (
        OPEN, f"{WON}, Ana proposes to finish, Ben agrees",
        {"Ana": "1, won", "Ben": "2", "Cy": "3"},
    ),
    "stopping while ahead of the house is no win": (
        ALONE, f"{WON}, Ana proposes to finish", {"Ana": "1, cannot gain"},
    ),
    "stopping once the rival has left is a win": (
        TWO, f"{WON}, Ben leaves, Ana proposes to finish", {"Ana": "1, won", "Ben": f"2, {LEAVER}"},
    ),
    "stopping once the rival is forgotten is a win": (
        TWO, f"{WON}, Ben is forgotten, Ana proposes to finish", {"Ana": "1, won"},
    ),
    "a vote takes away no place that someone had": (
        THREE, f"{WON}, Ben proposes to remove Ana, Cy agrees, Ben proposes to finish, Cy agrees",
        {"Ben": "2, cannot gain", "Cy": "3, cannot gain", "Ana": "1, won"},
    ),
    "nor one that their cards went on to earn": (
        dealt(Ana="B1 B2", Ben="B3 G2", Cy="B4 G9", length="rounds 1"),
        "Ana plays B1, Ben plays B3, Cy plays B4, Ben proposes to remove Ana, Cy agrees, 9 s pass",
        {"Ben": "2", "Cy": "3", "Ana": "1, won"},
    ),
    "but someone voted out before they moved has won nothing": (
        SINGLE, "Ben proposes to remove Ana, Cy agrees, 2 s pass", {"Ben": "2", "Cy": "3"}
    ),
    "being voted out while away is leaving": (
        SINGLE, "Ana is away, Ben proposes to remove Ana, Cy agrees, 2 s pass",
        {"Ben": "2", "Cy": "3", "Ana": f"4, {LEAVER}"},
    ),
    "a win that the house played is nobody's": (SINGLE, "60 s pass", {"Ben": "2", "Cy": "3"}),
    "coming back for the last card earns nothing": (
        dealt(Ana="B1 G4 G5", Ben="B4 G1 G2 Y8", length="rounds 1"),
        "Ana leaves, 1 s pass, Ben plays B4, 4 s pass, Ben plays G1, Ana joins, Ana plays G5",
        {"Ben": "2"},
    ),
    "going quiet dodges no loss": (
        dealt(Ana="B1 B2 B3 G8", Ben="B4 B5 B6", length="rounds 1"),
        "Ana plays B1, Ana leaves, Ana joins, Ben plays B4, 60 s pass, Ben plays B5, 60 s pass, "
        "Ben plays B6",
        {"Ana": "2", "Ben": "1, won"},
    ),
}  # fmt: skip

LEVELS_FACED = {
    "alone": (ALONE, "", "normal"),
    "not with a rival": (TWO, "", None),
    "nor with one who left": (TWO, "Ben leaves", None),
    "nor with one who was forgotten": (TWO, "Ben is forgotten", None),
}

WIN, LOSS = AgainstHouse("normal", 1, 1), AgainstHouse("normal", 0, 1)
NEXT_LEVELS = {
    "after three wins": ("normal", [WIN] * 3, "hard"),
    "not after two": ("normal", [WIN] * 2, None),
    "not after a loss": ("normal", [WIN, LOSS, WIN], None),
    "not after wins at another level": ("easy", [WIN] * 3, None),
    "not above the top": ("hard", [WIN._replace(level="hard")] * 3, None),
}


def results(room):
    assert room.ended
    return {NAMES[finish.person - 1]: summary(finish) for finish in room.result.counted}


def summary(finish):
    marks = {
        "won": finish.won,
        "left": finish.how == "left",
        "cannot gain": not finish.may_gain,
        "cannot lose": not finish.may_lose,
    }
    return ", ".join([str(finish.place), *(mark for mark, holds in marks.items() if holds)])


@cases("room, story, expected", FINISHES)
def test_nobody_bends_a_result(room, story, expected):
    assert results(after(room, story)) == expected


def test_a_leader_who_is_voted_out_has_won_though_their_seat_is_then_overtaken():
    room = after(THREE, f"{WON}, Ben proposes to remove Ana, Cy agrees")
    overtaken = room._replace(match=room.match._replace(totals=(11, 50, 30)))
    assert results(after(overtaken, ENDED))["Ana"] == "1, won"


def test_a_rematch_counts_only_for_its_asker_and_those_who_move():
    rematch = stacked(after(SINGLE, f"{WON}, Cy rematches"), "B1", "G2", "G9")
    assert results(after(rematch, WON)) == {"Ana": "1, won", "Cy": "3"}


@cases("room, story, level", LEVELS_FACED)
def test_a_match_counts_against_the_houses_level(room, story, level):
    assert after(after(room, story), ENDED).result.level == level


@cases("level, latest, suggested", NEXT_LEVELS)
def test_the_next_level_is_suggested(level, latest, suggested):
    assert next_level(level, latest) == suggested


def test_stats_add_up_and_a_loss_ends_a_streak():
    stats = Stats(1, "An old name")
    for won in (True, True, False, True):
        tally = Tally(rounds_won=1, catches=2, caught=3)
        stats = counted(stats, Finish(1, 0, 1 if won else 2, won), person("Ana"), tally)
    assert stats == Stats(
        1, "Ana", matches=4, wins=3, streak=1, best_streak=2, rounds_won=4, catches=8, caught=12
    )


@cases("going", {"leaves": "Cy leaves", "is forgotten": "Cy plays B2, Cy is forgotten"})
def test_a_passer_by_does_not_turn_a_match_against_the_house_into_a_rated_one(going):
    room = dealt(Ana="B1 B3", house="B2 B4 B5", length="rounds 1")
    room = after(room, f"Ana plays B1, Cy joins, {going}, 9 s pass, Ana plays B3")
    assert room.result.level == "normal" and not room.forgotten
