"""The soak's audit, on histories that are built by hand: what was tapped, and what is on record."""

from typing import NamedTuple

from testbed.standin.ledger import Ledger
from testbed.standin.world import BUTTON, PRIMARY, Channel, Interaction, Message, Server, User
from tests.rooms.stories import after, cases, dealt, person

CHANNEL, BOT = Channel(Server(1), "general"), User(99, "Ochos", bot=True)
HANDS = {"Ana": "R5 R7 Rskip Rskip W W+4 G1", "Ben": "R5 Y2 Y3", "Cy": "G9 Y4 Y5"}
PLAIN = dealt("R9", Ana=HANDS["Ana"], Ben=HANDS["Ben"])
SWAPS = dealt("R9", rules=["seven-zero"], **HANDS)
JUMPS = dealt("G9", rules=["jump-in"], Ana="Y6 Y8", Ben="Y1 Y2 Y3", Cy=HANDS["Cy"])


class Tapped(NamedTuple):
    move: str
    answer: str | None = "made"
    """It may also be "refused", or None if there was none."""
    during: tuple[float, float] = (0, 1)
    by: str = "Ana"
    step: int = 1
    shown: int = 2


OVERLAPPING, LATER = (0.5, 1.5), (5, 6)

SOUND = {
    "a move": (PLAIN, [Tapped("play R5")], "Ana plays R5"),
    "a move whose answer was lost": (PLAIN, [Tapped("play R5", None)], "Ana plays R5"),
    "a tap that was never heard": (PLAIN, [Tapped("play R5", None)], ""),
    "a double tap that plays once": (
        PLAIN, [Tapped("play R5"), Tapped("play R5", during=LATER)], "Ana plays R5",
    ),
    "two cards that race, of which one is refused": (
        PLAIN, [Tapped("play R5", "refused"), Tapped("play R7")], "Ana plays R7",
    ),
    "two suits that race for one wild": (
        PLAIN, [Tapped("play W R"), Tapped("play W G", during=OVERLAPPING)], "Ana plays W G",
    ),
    "the same, won by the first": (
        PLAIN, [Tapped("play W R"), Tapped("play W G", during=OVERLAPPING)], "Ana plays W R",
    ),
    "a second suit, tapped since the first was never answered": (
        PLAIN, [Tapped("play W R", None), Tapped("play W G", during=LATER)], "Ana plays W R",
    ),
    "two seats that race for one swap": (
        SWAPS, [Tapped("play R7 2"), Tapped("play R7 3", during=OVERLAPPING)], "Ana plays R7 Cy",
    ),
    "a jump that lands after a draw": (
        JUMPS, [Tapped("draw"), Tapped("play G9", by="Cy", shown=3)], "Ana draws, Cy plays G9",
    ),
}  # fmt: skip

# Each ends with words that the audit's one finding must hold.
UNSOUND = {
    "a move that is gone": (PLAIN, [Tapped("play R5")], "", "the record has 1"),
    "a move that another replaced": (
        PLAIN, [Tapped("play R5"), Tapped("play R7", during=LATER)], "Ana plays R7", "play R5'",
    ),
    "two cards that race, both answered as made": (
        PLAIN, [Tapped("play R5"), Tapped("play R7", during=OVERLAPPING)], "Ana plays R7",
        "play R5'",
    ),
    "a card that is answered as made, and loses to one never answered": (
        PLAIN, [Tapped("play R7", None), Tapped("play R5", during=OVERLAPPING)], "Ana plays R7",
        "play R5'",
    ),
    "two wilds that race for one suit": (
        dealt("R9", Ana="W W+4 G1", Ben="Y1"), [Tapped("play W+4 G"), Tapped("play W G")],
        "Ana plays W G", "play W+4 G'",
    ),
    "a suit that a later one replaced": (
        PLAIN, [Tapped("play W R"), Tapped("play W G", during=LATER)], "Ana plays W G", "play W R'",
    ),
    "a suit that is answered as made after another was": (
        PLAIN, [Tapped("play W R"), Tapped("play W G", during=LATER)], "Ana plays W R", "play W G'",
    ),
    "a swap that a later one replaced": (
        SWAPS, [Tapped("play R7 2"), Tapped("play R7 3", during=LATER)], "Ana plays R7 Cy",
        "play R7 2'",
    ),
    "a draw that loses a race, and is answered as made": (
        PLAIN, [Tapped("draw"), Tapped("play R5")], "Ana plays R5", "draw'",
    ),
    "a card that two people are both told that they played": (
        SWAPS, [Tapped("play R5"), Tapped("play R5", by="Ben")], "Ana plays R5", "person=2",
    ),
    "a jump that never lands": (
        JUMPS, [Tapped("draw"), Tapped("play G9", by="Cy")], "Ana draws", "play G9'",
    ),
    "one tap that plays both twins": (
        PLAIN, [Tapped("play Rskip")], "Ana plays Rskip, Ana plays Rskip", "nobody tapped",
    ),
    "a double tap that plays both twins": (
        PLAIN, [Tapped("play Rskip"), Tapped("play Rskip", during=OVERLAPPING, shown=3)],
        "Ana plays Rskip, Ana plays Rskip", "nobody tapped",
    ),
    "a screen that goes back": (
        PLAIN, [Tapped("play R5", "refused", step=2, shown=1)], "", "back to 1",
    ),
}  # fmt: skip


def hand(room, step, move, text=""):
    button = {"type": BUTTON, "style": PRIMARY, "custom_id": f"1:{room.id}:{step}:h:move:{move}"}
    return Message(CHANNEL, BOT, content=text, components=[button])


def findings(room, taps):
    ledger = Ledger()
    for tap in taps:
        sent, told = tap.during
        interaction = Interaction(User(person(tap.by).id, tap.by), CHANNEL, "token", sent=sent)
        if tap.answer:
            text = "Your cards\n> No." if tap.answer == "refused" else "Your cards"
            interaction.took, interaction.answer = told - sent, hand(room, tap.shown, "draw", text)
        ledger.note(*hand(room, tap.step, tap.move).buttons, interaction)
    return list(ledger.check(room, list(room.unsaved)))


@cases("room, taps, recorded", SOUND)
def test_the_audit_passes(room, taps, recorded):
    assert findings(after(room, recorded), taps) == []


@cases("room, taps, recorded, naming", UNSOUND)
def test_the_audit_finds(room, taps, recorded, naming):
    (finding,) = findings(after(room, recorded), taps)
    assert naming in finding


def test_the_audit_finds_totals_that_the_record_does_not_replay_to():
    room = after(dealt(Ana="B1", Ben="G2"), "Ana plays B1")
    assert findings(room, [Tapped("play B1")]) == []
    (finding,) = findings(room._replace(sheet=((3, 0),)), [Tapped("play B1")])
    assert "(3, 0) is stored" in finding
