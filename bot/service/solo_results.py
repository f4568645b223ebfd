"""What is added to the final result of someone who played alone."""

from bot.rooms.results import WINS_TO_MOVE_UP, SoloResult, next_level
from bot.rooms.seat import Person
from bot.rooms.view import RoomView
from bot.service.dailies import Dailies
from bot.store.results import ResultStore
from bot.store.servers import ServerStore


class SoloResults:
    def __init__(self, dailies: Dailies, results: ResultStore, servers: ServerStore) -> None:
        self._dailies, self._results, self._servers = dailies, results, servers

    async def of(self, room: RoomView, who: Person) -> SoloResult:
        if daily := room.options.daily:
            await self._dailies.enter(daily.day, who)  # It may have been finished away from home.
            board = await self._dailies.board(who, daily.day)
            on_a_run = board.own and board.own.streak > 1
            yesterday = await self._dailies.room_id(daily.day - 1, who) if on_a_run else None
            return SoloResult(board, yesterday, day_is_over=daily.day < self._dailies.day)
        if room.seat_of(who.id) not in room.table.winners:
            return SoloResult()
        server = await self._servers.get(room.home.server)
        latest = await self._results.latest_alone(server, room.game, who.id, WINS_TO_MOVE_UP)
        return SoloResult(next_level=next_level(room.options.level, latest))
