"""What everyone may see: the seats, the piles and the latest moves."""

from rich.text import Text

from bot.terminal.drawing import faces
from bot.terminal.drawing.cells import (
    WIDTH,
    Lines,
    beside,
    block,
    clickable,
    fit,
    styled,
    with_shapes,
    wrapped,
)
from bot.terminal.drawing.faces import DOUBLE, LARGE_HEIGHT, LARGE_WIDTH, THIN
from bot.terminal.scene import Scene, short_name
from cards.view import TableView
from render import terms
from render.news import Teller
from render.pictures.palette import CREAM, GOLD, INK, mix
from render.story import tell, tell_cut

PLATE_WIDTH, PLATE_HEIGHT = 18, 5
IN_FORCE_WIDTH = 13
STORY_WIDTH = 40


def seats(scene: Scene) -> Lines:
    view = scene.room.table
    count = len(view.counts)
    width = min((WIDTH + 1) // count - 1, PLATE_WIDTH)
    gap = min((WIDTH - count * width) // (count - 1), 5)
    arrow = block([Text("→" if view.direction > 0 else "←", f"bold {GOLD}")], gap, PLATE_HEIGHT)
    parts = [part for seat in range(count) for part in (arrow, _plate(scene, view, seat, width))]
    return block(beside(*parts[1:]), WIDTH, PLATE_HEIGHT)


def middle(scene: Scene) -> Lines:
    view, say = scene.room.table, scene.say
    stock = clickable(faces.back(scene.theme, str(view.stock), LARGE_WIDTH, LARGE_HEIGHT), "draw")
    in_force = [with_shapes(terms.suit_text(view.suit, say))]
    if view.pending:
        stacked = Text(say("stacked: +{total}", total=view.pending), f"bold {GOLD}")
        in_force += [Text(), *wrapped(stacked, IN_FORCE_WIDTH)]
    parts = (stock, faces.large(view.top), block(in_force, IN_FORCE_WIDTH, LARGE_HEIGHT))
    return block(beside(*parts, _story(scene, view), gap=1), WIDTH, LARGE_HEIGHT)


def _plate(scene: Scene, view: TableView, seat: int, width: int) -> Lines:
    """One card looks like any other count: noticing a lapse is the players' job."""
    say, theme, inside = scene.say, scene.theme, width - 2
    to_move, count = seat == view.turn, view.counts[seat]
    top_left, across, top_right, down, bottom_left, bottom_right = DOUBLE if to_move else THIN
    has_key = scene.in_company and scene.room.seats[seat].person is not None
    key = Text(f"[{seat + 1}]" * has_key, f"bold {GOLD}")
    badge = Text(say("called") * (seat in view.called), f"bold reverse {GOLD} on {INK}")
    rows = [
        Text(scene.names[seat], f"bold {GOLD if to_move else CREAM}"),
        Text(f"{'▮' * min(count, inside - 3)} {count}", CREAM),
        Text(say.plural("{n} point", "{n} points", view.totals[seat]), theme.soft),
    ]
    lines = [
        Text.assemble(top_left, fit(key, inside, filler=across), top_right),
        *(Text.assemble(down, fit(row, inside), down) for row in rows),
        Text.assemble(bottom_left, fit(badge, inside, filler=across), bottom_right),
    ]
    lines = styled(lines, GOLD if to_move else mix(theme.felt, theme.soft, 0.25))
    return clickable(lines, f"call({seat})") if has_key else lines


def _story(scene: Scene, view: TableView) -> Lines:
    if not view.history:
        told = _lead(scene, view)
    elif scene.shown is None:
        told = tell(view.history[-LARGE_HEIGHT:], scene.names, scene.say)
    else:
        news = Teller(scene.room, scene.say, escape=short_name).for_seat(scene.view)
        told = news.in_order
    lines: Lines = []
    for left, sentence in zip(reversed(range(len(told))), told, strict=True):
        style = scene.theme.soft if left else f"bold {CREAM}"
        lines += styled(wrapped(with_shapes(sentence), STORY_WIDTH), style)
    return block(lines[-LARGE_HEIGHT:], STORY_WIDTH, LARGE_HEIGHT, "left")


def _lead(scene: Scene, view: TableView) -> list[str]:
    assert view.turn is not None
    return tell_cut(scene.room.cut, view.turn, scene.names, scene.say)
