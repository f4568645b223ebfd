"""The rounds that were scored while a player was not looking."""

from collections.abc import Callable

from bot.rooms.view import RoomView
from render.seats import Cast, after_round
from render.words import Words

MOST_ROUNDS = 3


def missed_rounds(room: RoomView, seat: int, say: Words, escape: Callable[[str], str]) -> list[str]:
    """Writes a line for each round since the seat's last turn of its own, and then the totals."""
    cast, missed = Cast(room, say), range(room.seats[seat].rounds_seen + 1, len(room.sheet) + 1)

    def scores(names: list[str], points: tuple[int, ...]) -> str:
        return ", ".join(f"{escape(name)} {n}" for name, n in zip(names, points, strict=False))

    told = [
        say(
            "Round {number} was scored: {scores}",
            number=number,
            scores=scores(cast.names(after_round(room, number)), room.sheet[number - 1]),
        )
        for number in missed[-MOST_ROUNDS:]
    ]
    totals = say("Totals: {scores}", scores=scores(cast.names(), room.table.totals))
    return [*told, totals] if told else []
