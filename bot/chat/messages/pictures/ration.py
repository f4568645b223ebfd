"""Who may have a picture now. One painter draws for everyone, and text costs it nothing."""

from bot.chat.messages.live.budget import Budget
from bot.chat.messages.live.gate import Gate
from bot.chat.messages.pictures.painter import Painter
from bot.chat.screens.screen import Screen
from bot.clock import Clock
from bot.load import Load, Strain
from bot.service.cooldown import Allowance

STRAINED_PICTURES_A_SECOND = 10
ANSWERS = 4
"""One person has so many pictures to read in ten seconds, which is all the pages of a review."""
MOST_WAITING = 40
"""This is about a second's drawing. Behind a longer queue, a turn goes sooner as text."""


class Ration:
    def __init__(self, painter: Painter, gate: Gate, load: Load, clock: Clock) -> None:
        self._painter, self._gate, self._load = painter, gate, load
        self._strained = Budget(STRAINED_PICTURES_A_SECOND, STRAINED_PICTURES_A_SECOND)
        self._answers = Allowance(clock, ANSWERS, 10)

    def allows(self, screen: Screen) -> bool:
        """Only the picture of a turn is rationed, since the next move will bring another."""
        if not screen.in_play:
            return True
        if self._gate.backed_up or self._painter.waiting >= MOST_WAITING:
            return False
        return self._load.strain < Strain.FEWER_PICTURES or self._strained.try_spend()

    def allows_answer(self, person: int) -> bool:
        """One person's further pictures to read go as text."""
        return self._answers.try_use(person)
