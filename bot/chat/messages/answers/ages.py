"""How long ago Discord made an interaction.

The bot's clock can be two seconds out, which is too much here. So each id's time is set against
that of the quickest interaction to arrive, and no host's clock can make a fresh one look old.
"""

import math

from bot.chat.messages.ids import made_at
from bot.clock import Clock

DRIFT = 2e-4
"""The most by which a steady clock gains on Discord's, in seconds a second."""
CLOCK_ERROR = 2.5
OLD, ALL_OLD_FOR = 2.0, 30.0
"""If every interaction arrives so old for so long, it is likelier that a clock has jumped."""


class Ages:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._quickest = 0.0, clock.steady()
        """When it was made, by Discord's clock, and when it arrived, by the steady one."""
        self._old_since = math.inf

    def arrived(self, interaction: int) -> None:
        now, made = self._clock.steady(), made_at(interaction)
        age = self._earliest_now() - made
        self._old_since = min(self._old_since, now) if age > OLD else math.inf
        if age <= 0 or now > self._old_since + ALL_OLD_FOR:
            self._quickest, self._old_since = (made, now), math.inf

    def of(self, interaction: int) -> float:
        """It is never more than the true age."""
        now = max(self._earliest_now(), self._clock() - CLOCK_ERROR)
        return max(now - made_at(interaction), 0)

    def _earliest_now(self) -> float:
        made, arrived = self._quickest
        return made + (self._clock.steady() - arrived) * (1 - DRIFT)
