"""The seats: one row of plates, or a ring of short ones at a big table."""

from math import ceil

from rich.text import Text

from bot.terminal.drawing.cells import LIT, WIDTH, Lines, beside, block, clickable, fit, styled
from bot.terminal.drawing.faces import DOUBLE, THIN
from bot.terminal.keyboard import SEAT_KEYS
from bot.terminal.scene import Scene
from render.pictures.palette import CREAM, GOLD, mix
from render.teams import letter

PLATE_WIDTH, PLATE_HEIGHT = 18, 5
SHORT_HEIGHT = 2
ONE_ROW = 6


def seats(scene: Scene) -> Lines:
    """One card looks like any other count: noticing a lapse is the players' job."""
    lines = _row(scene) if len(scene.room.seats) <= ONE_ROW else _ring(scene)
    return block(lines, WIDTH, PLATE_HEIGHT)


def _row(scene: Scene) -> Lines:
    count = len(scene.room.seats)
    width, gap = _spacing(count)
    plates = [_plate(scene, seat, width) for seat in range(count)]
    return _joined(plates, "→" if scene.room.table.direction > 0 else "←", gap)


def _ring(scene: Scene) -> Lines:
    """Lays the seats out clockwise from the top left."""
    count = len(scene.room.seats)
    across = ceil(count / 2)
    width, gap = _spacing(across)
    plates = [_short_plate(scene, seat, width) for seat in range(count)]
    plates += [block([], width, SHORT_HEIGHT)] * (count % 2)
    above, right, below, left = "→↓←↑" if scene.room.table.direction > 0 else "←↑→↓"
    top, bottom = _joined(plates[:across], above, gap), _joined(plates[across:][::-1], below, gap)
    between = " " * (top[0].cell_len - 2 * width)
    sides = Text.assemble(fit(left, width), between, fit(right, width), style=f"bold {GOLD}")
    return [*top, sides, *bottom]


def _spacing(count: int) -> tuple[int, int]:
    width = min((WIDTH + 1) // count - 1, PLATE_WIDTH)
    return width, min((WIDTH - count * width) // (count - 1), 5)


def _joined(plates: list[Lines], sign: str, gap: int) -> Lines:
    arrow = block([Text(sign, f"bold {GOLD}")], gap, len(plates[0]))
    return beside(*[part for plate in plates for part in (arrow, plate)][1:])


def _plate(scene: Scene, seat: int, width: int) -> Lines:
    view, inside = scene.room.table, width - 2
    to_move, count = seat == view.turn, view.counts[seat]
    top_left, across, top_right, down, bottom_left, bottom_right = DOUBLE if to_move else THIN
    rows = [
        Text(_name(scene, seat), f"bold {GOLD if to_move else CREAM}"),
        Text(f"{'▮' * min(count, inside - 1 - max(len(str(count)), 2))} {count}", CREAM),
        _points(scene, seat),
    ]
    lines = [
        Text.assemble(top_left, fit(_key(scene, seat), inside, filler=across), top_right),
        *(Text.assemble(down, fit(row, inside), down) for row in rows),
        Text.assemble(bottom_left, fit(_badge(scene, seat), inside, filler=across), bottom_right),
    ]
    return _finished(scene, seat, lines)


def _short_plate(scene: Scene, seat: int, width: int) -> Lines:
    """A call takes the place of the points, and a long total goes without its word."""
    view, inside = scene.room.table, width - 1
    to_move, key = seat == view.turn, _key(scene, seat)
    name = Text(_name(scene, seat), LIT if to_move else f"bold {CREAM}")
    aside = _badge(scene, seat) or _points(scene, seat)
    count = Text(f"▮{view.counts[seat]}{' · ' * bool(aside)}", f"bold {CREAM}")
    if count.cell_len + aside.cell_len > inside:
        aside = _badge(scene, seat) or Text(str(view.totals[seat]), scene.theme.soft)
    rows = [Text.assemble(key, " " * bool(key), name), Text.assemble(count, aside)]
    edge = "║" if to_move else "│"
    return _finished(scene, seat, [Text.assemble(edge, fit(row, inside, "left")) for row in rows])


def _finished(scene: Scene, seat: int, lines: Lines) -> Lines:
    theme = scene.theme
    lines = styled(lines, GOLD if seat == scene.room.turn else mix(theme.felt, theme.soft, 0.25))
    return clickable(lines, f"seat({seat})") if _key(scene, seat) else lines


def _key(scene: Scene, seat: int) -> Text:
    calls = scene.in_company and scene.room.seats[seat].person is not None
    has_key = seat in scene.choice.seats if scene.choice else calls
    return Text(f"[{SEAT_KEYS[seat]}]" * has_key, f"bold {GOLD}")


def _badge(scene: Scene, seat: int) -> Text:
    view = scene.room.table
    if not view.counts[seat]:
        place = view.round_places[seat]
        return Text(f"#{place}" if place else scene.say("went out"), LIT)
    return Text(scene.say("called") * (seat in view.called), LIT)


def _name(scene: Scene, seat: int) -> str:
    team = letter(scene.room.table, seat)
    return f"{team}:{scene.names[seat]}" if team else scene.names[seat]


def _points(scene: Scene, seat: int) -> Text:
    totals = scene.room.table.totals
    points = scene.say.plural("{n} point", "{n} points", totals[seat])
    return Text(points if any(totals) else "", scene.theme.soft)
