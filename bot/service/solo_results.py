"""What is added to the final result of someone who played alone."""

from bot.rooms.seat import Person
from bot.rooms.stats import WINS_TO_MOVE_UP, SoloResult, next_level
from bot.rooms.view import RoomView
from bot.service.dailies import Dailies
from bot.store.results import ResultStore
from bot.store.servers import ServerStore


class SoloResults:
    def __init__(self, dailies: Dailies, results: ResultStore, servers: ServerStore) -> None:
        self._dailies, self._results, self._servers = dailies, results, servers

    async def of(self, room: RoomView, who: Person) -> SoloResult:
        if daily := room.options.daily:
            return await self._of_a_daily(daily.day, who)
        if room.seat_of(who.id) not in room.table.winners:
            return SoloResult()
        server = await self._servers.get(room.home.server)
        latest = await self._results.latest_alone(server, room.game, who.id, WINS_TO_MOVE_UP)
        return SoloResult(next_level=next_level(room.options.level, latest))

    async def _of_a_daily(self, day: int, who: Person) -> SoloResult:
        dailies = self._dailies
        await dailies.enter(day, who)  # It may have been finished away from home.
        board = await dailies.board(who, day)
        on_a_run = board.own and board.own.streak > 1
        return SoloResult(
            board,
            await dailies.record(who),
            accuracy=await dailies.accuracy_if_quick(day, who),
            yesterday=await dailies.room_id(day - 1, who) if on_a_run else None,
            day_is_over=day < dailies.day,
        )
