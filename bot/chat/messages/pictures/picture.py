"""Whether a table goes with its picture: not if it is barred, refused, rationed or late."""

from typing import NamedTuple

from bot.chat.messages.live.budget import Budget
from bot.chat.messages.pictures.drawing import LATE, Drawing, Undrawable
from bot.chat.screens.screen import Screen, lines, small
from bot.load import Load, Strain
from render.words import Words

STRAINED_PICTURES_A_SECOND = 10
MOST_WAITING = 40
"""About a second's drawing. Behind a longer queue, a table goes sooner as text."""


class PictureRation:
    """What all the tables of a process may draw between them."""

    def __init__(self, load: Load) -> None:
        self._load = load
        self._budget = Budget(STRAINED_PICTURES_A_SECOND, STRAINED_PICTURES_A_SECOND)

    def take(self) -> bool:
        if Drawing.waiting >= MOST_WAITING:
            return False
        return self._load.strain < Strain.FEWER_PICTURES or self._budget.try_spend()


class Prepared(NamedTuple):
    screen: Screen
    picture_follows: bool = False


class TablePicture:
    def __init__(self, ration: PictureRation) -> None:
        self.may_attach = True
        self._ration = ration
        self._refused: Screen | None = None
        self._under_way: tuple[Screen, Drawing] | None = None

    def permitted(self, screen: Screen, say: Words) -> Screen:
        if self.may_attach or not screen.picture:
            return screen
        note = say("Give me **Attach Files** in this channel, and I will draw the table.")
        bare = screen.without_picture()
        return bare._replace(text=lines(bare.text, small(note)))

    def refused(self, screen: Screen) -> None:
        self._refused = screen

    async def prepare(self, screen: Screen, *, rationed: bool) -> Prepared:
        """The screen with its picture drawn, or else as text."""
        if self._under_way and self._under_way[0] != screen:
            self.close()
        if not self._under_way:
            wanted = screen != self._refused and (not rationed or self._ration.take())
            if not (screen.picture and wanted):
                return Prepared(screen.without_picture())
            self._under_way = screen, Drawing(screen.picture.draw)
        try:
            file = await self._under_way[1].file(LATE)
        except Undrawable:
            self._under_way, self._refused = None, screen
            return Prepared(screen.without_picture())
        if file is None:
            return Prepared(screen.without_picture(), picture_follows=True)
        self._under_way = None
        return Prepared(screen.with_file(file))

    def close(self) -> None:
        if self._under_way:
            self._under_way[1].cancel()
            self._under_way = None
