"""What a result says of those whose stats its places alone would not explain."""

from collections.abc import Callable

from bot.rooms.events import Sitter
from bot.rooms.result import Finish
from bot.rooms.view import RoomView
from render.seats import Cast
from render.words import Words, phrase

_NOTES: dict[str, Callable[[Finish], bool]] = {
    phrase("Left the match: {names}"): lambda it: it.how == "left",
    phrase("Gone, but keeping a place: {names}"): lambda it: (
        it.how == "kept place" and not it.uncounted
    ),
    phrase("No win or rating, for stopping early: {names}"): lambda it: (
        it.stopped_it and not it.uncounted
    ),
    phrase("Not rated, for joining late: {names}"): lambda it: it.late and not it.uncounted,
    phrase("Not counted, for making no move: {names}"): lambda it: it.uncounted == "never moved",
    phrase("Not counted, since the house played most turns: {names}"): lambda it: (
        it.uncounted == "house played"
    ),
}


def result_notes(
    room: RoomView, say: Words, escape: Callable[[str], str] = str, only: int | None = None
) -> list[str]:
    """With `only`, they are about that one person. A daily is not in the stats, so it has none."""
    if room.result is None or room.options.daily:
        return []
    cast = Cast(room, say)

    def name(finish: Finish) -> str:
        called = escape(cast.name(Sitter(finish.person)))
        return f"{called} (#{finish.place})" if finish.how == "kept place" else called

    finishes = [each for each in room.result.finishes if only in (None, each.person)]
    named = {note: list(map(name, filter(about, finishes))) for note, about in _NOTES.items()}
    return [say(note, names=", ".join(names)) for note, names in named.items() if names]
