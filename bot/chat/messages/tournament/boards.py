"""Every tournament that this process shows."""

from collections.abc import Callable, Collection

from bot.background import Background
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.places import Places
from bot.chat.messages.threads import Threads
from bot.chat.messages.tournament.board import Board
from bot.chat.messages.tournament.message import BoardMessage
from bot.chat.screens.table import Avatars
from bot.clock import Clock
from bot.rooms.venue import Place
from bot.rooms.view import Views
from bot.service.servers import Servers
from bot.service.tournaments.commands import Tournaments
from bot.tournaments.tournament import Tournament
from render.words import Words, words_for


class Boards:
    def __init__(
        self,
        tournaments: Tournaments,
        servers: Servers,
        places: Places,
        channel_at: Callable[[Place], Channel],
        threads: Threads,
        avatars: Avatars,
        clock: Clock,
        background: Background,
    ) -> None:
        self._tournaments, self._servers, self._places = tournaments, servers, places
        self._channel_at, self._threads, self._avatars = channel_at, threads, avatars
        self._clock, self._background = clock, background
        self._boards: dict[str, Board] = {}

    def changed(self, tournament: Tournament) -> None:
        if tournament.settled:
            if board := self._boards.pop(tournament.id, None):
                board.close()
        elif self._places.holds(tournament.place.server):
            if tournament.id not in self._boards:
                self._boards[tournament.id] = self._new_board(tournament)
            self._boards[tournament.id].changed(tournament)

    def room_changed(self, views: Views) -> None:
        if board := self._boards.get(views.public.tournament or ""):
            board.room_changed(views.public)

    def messages_deleted(self, messages: Collection[int]) -> None:
        for board in self._boards.values():
            if board.tournament.message in messages and not board.tournament.ended:
                board.deleted()

    def refresh(self) -> None:
        for board in self._boards.values():
            board.refresh()

    def close(self) -> None:
        for board in self._boards.values():
            board.close()

    def _new_board(self, tournament: Tournament) -> Board:
        message = BoardMessage(self._channel_at(tournament.place), self._tournaments, self._clock)
        return Board(
            tournament,
            self._tournaments,
            message,
            self._threads,
            self._words,
            self._avatars,
            self._clock,
            self._background,
        )

    async def _words(self, tournament: Tournament) -> Words | None:
        place = tournament.place
        if not self._places.has_bot(place):
            return None
        chosen = (await self._servers.get(place.server)).language
        return words_for(chosen or self._places.locale(place) or tournament.locale)
