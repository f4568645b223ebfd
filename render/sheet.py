"""A match's points round by round, when seats have been added along the way."""

from bot.rooms.view import RoomView


def whole_sheet(room: RoomView) -> tuple[tuple[int, ...], ...]:
    """A seat that came late has the total that it started on in the round before."""
    totals = room.table.totals
    rows = [[*points, *[0] * (len(totals) - len(points))] for points in room.sheet]
    for seat, total in enumerate(totals):
        if missed := sum(len(points) <= seat for points in room.sheet):
            rows[missed - 1][seat] = total - sum(row[seat] for row in rows)
    return tuple(map(tuple, rows))
