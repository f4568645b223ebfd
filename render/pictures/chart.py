"""The course of the totals over a match."""

from itertools import accumulate
from math import ceil

from cards.view import TableView
from render.pictures.board import ROW_WIDTH
from render.pictures.canvas import MIDDLE, Canvas
from render.pictures.labels import write_name
from render.pictures.palette import GOLD, THEMES, mix
from render.pictures.paths import box
from render.pictures.pen import Pen
from render.players import Player
from render.words import Words

Sheet = tuple[tuple[int, ...], ...]
"""What each seat scored, round by round."""

_HEIGHT, _ROUNDS_HEIGHT = 250, 44
_LEFT, _RIGHT, _TOP = 118, 660, 28
_NAME_X, _NAME_PITCH = 700, 30
_LINES = (
    "#6fd3ff",
    "#ff8fb8",
    "#8ce99a",
    "#e9ecf5",
    "#c7adff",
    "#ff8a66",
    "#5eead4",
    "#d9f26b",
    "#8fa8ff",
    "#e0bf9a",
)
_MOST_DOTS = 20


def chart_height(seats: int) -> int:
    """Returns a height that has room for every name."""
    return max(_HEIGHT, _NAME_PITCH * seats + 40)


def draw_chart(
    canvas: Canvas, y: int, view: TableView, sheet: Sheet, players: tuple[Player, ...], say: Words
) -> None:
    """Each line ends in its player's name, so the chart needs no key and no colour."""
    theme = THEMES[view.game.key]
    height = chart_height(len(players))
    foot = height - _ROUNDS_HEIGHT
    courses = [list(accumulate(points, initial=0)) for points in zip(*sheet, strict=True)]
    highest = max(1, *(course[-1] for course in courses))
    colours = [GOLD if view.winners == (seat,) else _LINES[seat] for seat in range(len(players))]

    def across(round: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * round / len(sheet)

    def up(total: int) -> float:
        return foot - (foot - _TOP) * total / highest

    panel = Pen.new(ROW_WIDTH, height)
    edge = mix(theme.plate, theme.trim, 0.35)
    panel.fill(box(ROW_WIDTH - 2, height - 2, 21), theme.plate, edge, 2)
    pen = panel.at(-MIDDLE, -height / 2)
    marks = range(0, highest + 1, _step(highest, 4))
    for total in marks:
        pen.stroke([(_LEFT, up(total)), (_RIGHT, up(total))], mix(theme.plate, theme.soft, 0.2), 2)
    ends = _spread([up(course[-1]) for course in courses], view.places, foot)
    # The best are drawn last, over the rest.
    for seat in sorted(range(len(players)), key=view.places.__getitem__, reverse=True):
        points = [(across(round), up(total)) for round, total in enumerate(courses[seat])]
        pen.stroke(points, colours[seat], 6 if seat in view.winners else 4)
        pen.stroke([points[-1], (_NAME_X - 6, ends[seat])], colours[seat], 1.5)
        for point in points[1:] if len(sheet) <= _MOST_DOTS else points[-1:]:
            pen.disc(*point, 6, colours[seat], theme.plate)
    canvas.stamp(panel.sprite(), MIDDLE, y + height / 2)

    for total in marks:
        canvas.write(str(total), _LEFT - 10, y + up(total), 22, theme.soft, room=80, align="right")
    step = _step(len(sheet), 10)
    for round in range(step, len(sheet) + 1, step):
        canvas.write(str(round), across(round), y + foot + 24, 22, theme.soft)
    canvas.write(say("Round"), _LEFT + 12, y + foot + 24, 22, theme.soft, room=96, align="right")
    for player, end, colour in zip(players, ends, colours, strict=True):
        write_name(canvas, player, _NAME_X, y + end, 25, colour, room=166, align="left")


def _step(highest: int, most: int) -> int:
    """Returns the smallest round number that reaches `highest` in at most `most` steps."""
    least = ceil(highest / most)
    power: int = 10 ** (len(str(least)) - 1)
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)


def _spread(heights: list[float], places: tuple[int, ...], foot: int) -> list[float]:
    """Moves labels apart until none touches another, keeping their order."""
    order = sorted(range(len(heights)), key=lambda seat: (heights[seat], places[seat]))
    spread, least = list(heights), float(_TOP)
    for rank, seat in enumerate(order):
        most = foot + 12 - _NAME_PITCH * (len(order) - 1 - rank)
        spread[seat] = min(max(heights[seat], least), most)
        least = spread[seat] + _NAME_PITCH
    return spread
