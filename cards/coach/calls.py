"""How a seat did at calling its last card, and at catching those who did not."""

from typing import NamedTuple

from cards.moves import CALL, CATCH, Move
from cards.round import Round


class Calls(NamedTuple):
    made: int = 0
    """This counts plays down to one card that were called, before or just after."""
    lapses: int = 0
    """This counts plays down to one card that were not called."""
    caught: int = 0
    catches: int = 0


class CallCounter:
    def __init__(self, seat: int) -> None:
        self.calls = Calls()
        self._seat = seat
        self._exposed = False
        """Whether a lapse that was counted can still be caught, or mended."""

    def note(self, move: Move, after: Round, *, own: bool) -> None:
        """Takes every move of the match. `own` ones were made by the player under review."""
        made, lapses, caught, catches = self.calls
        down_to_one = own and move.card is not None and len(after.hands[self._seat]) == 1
        if down_to_one and after.catchable == self._seat:
            lapses, self._exposed = lapses + 1, True
        elif down_to_one and self._seat in after.called:
            made += 1
        elif self._exposed and own and move == CALL:
            made, lapses = made + 1, lapses - 1
        elif move == CATCH:
            caught, catches = caught + self._exposed, catches + own
        self._exposed &= after.catchable == self._seat
        self.calls = Calls(made, lapses, caught, catches)
