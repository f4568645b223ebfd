"""What the table picture costs: `python -m benchmarks.picture`.

Times are medians of this thread's CPU time, over the moves of a four-seat match,
and then of a ten-seat one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from itertools import islice
from statistics import median
from time import thread_time

from cards.games import OCHO
from cards.length import Length
from cards.rules.big_table import MOST_SEATS
from cards.view import TableView, table_view
from render.pictures import draw_table
from render.pictures.caches import CACHES
from render.pictures.table import laid_table
from render.players import Player
from render.words import words_for
from testbed.scenes import avatar, playing


@dataclass(frozen=True)
class PictureCost:
    cached_ms: float
    strangers_ms: float
    """With names and avatars that no cache has seen."""
    redrawn_ms: float
    """With every cache emptied first, and saved as a default PNG."""
    png_ms: float
    """From the caches, but saved as a default PNG."""
    median_kb: float
    largest_kb: float

    @property
    def speedup(self) -> float:
        return self.redrawn_ms / self.cached_ms

    def __str__(self) -> str:
        return (
            f"Table picture: {self.cached_ms:.1f} ms, or {self.strangers_ms:.1f} ms with new"
            f" names and avatars; {self.median_kb:.0f} kB, at most {self.largest_kb:.0f} kB\n"
            f"Redrawn whole into a default PNG: {self.redrawn_ms:.0f} ms, {self.speedup:.0f} times"
            f" as long; from the caches into a default PNG: {self.png_ms:.0f} ms"
        )


def measure(moves: int = 200, seats: int = 4) -> PictureCost:
    say = words_for("en")
    matches = (match for match in playing(OCHO, seats, Length("open")) if match.turn is not None)
    views = [table_view(match) for match in islice(matches, moves)]
    few = views[:: max(1, moves // 10)]
    people = [Player(f"Player {n}", avatar=avatar(n)) for n in range(seats * (len(few) + 1))]
    tables = (tuple(people[n : n + seats]) for n in range(0, len(people), seats))
    regulars = next(tables)

    def as_png(view: TableView) -> None:
        laid_table(view, regulars, say).image.save(BytesIO(), "PNG")

    def redrawn(view: TableView) -> None:
        for cache in CACHES:
            cache.clear()
        as_png(view)

    redrawn_ms = _median_ms(redrawn, few)
    sizes = [len(draw_table(view, regulars, say)) / 1000 for view in views]
    return PictureCost(
        cached_ms=_median_ms(lambda view: draw_table(view, regulars, say), views),
        strangers_ms=_median_ms(lambda view: draw_table(view, next(tables), say), few),
        redrawn_ms=redrawn_ms,
        png_ms=_median_ms(as_png, few),
        median_kb=median(sizes),
        largest_kb=max(sizes),
    )


def _median_ms(draw: Callable[[TableView], object], views: list[TableView]) -> float:
    times = []
    for view in views:
        start = thread_time()
        draw(view)
        times.append(thread_time() - start)
    return 1000 * median(times)


if __name__ == "__main__":
    usual, big = measure(), measure(seats=MOST_SEATS)
    print(usual)
    print(
        f"Ten seats: {big.cached_ms:.1f} ms, {big.cached_ms / usual.cached_ms:.2f} times as long;"
        f" {big.median_kb:.0f} kB, at most {big.largest_kb:.0f} kB"
    )
