"""Who may post a result in a channel, and how often."""

from bot.clock import Clock
from bot.rooms.refusals import Why
from bot.rooms.seat import Person
from bot.service.admission import Admission
from bot.service.cooldown import Cooldown


class Shares:
    def __init__(self, admission: Admission, clock: Clock) -> None:
        self._admission = admission
        self._repeats = Cooldown(clock, 1, 60, Why.TOO_MANY_SHARES)
        self._by_person = Cooldown(clock, 3, 300, Why.TOO_MANY_SHARES)
        self._in_channel = Cooldown(clock, 6, 60, Why.TOO_MANY_SHARES)

    async def admit(self, who: Person) -> None:
        """People may share wherever they may play."""
        await self._admission.check(who)

    def use(self, who: Person, what: str) -> None:
        """One that is refused counts against no limit."""
        limits = (
            (self._by_person, who.id),
            (self._repeats, (who.id, what)),
            (self._in_channel, who.place),
        )
        for cooldown, key in limits:
            cooldown.check(key)
        for cooldown, key in limits:
            cooldown.count(key)
