"""What there is to retell of a finished match: its highlights, the ratings and the evening."""

from collections.abc import Callable

from bot.rooms.aftermath import Aftermath
from bot.rooms.events import Sitter
from bot.rooms.highlights import MOST_TOLD, Highlight, Kind
from bot.rooms.seat import sitter_at, told_apart
from bot.rooms.view import RoomView
from render.seats import Cast
from render.words import Words, dotted

MOST_TONIGHT = 10

Escape = Callable[[str], str]


def highlights(room: RoomView, aftermath: Aftermath, say: Words, escape: Escape = str) -> list[str]:
    cast = Cast(room, say)

    def told(each: Highlight) -> str:
        name, other = (
            escape(cast.name(sitter_at(room.seats, room.events, seat, each.time)))
            for seat in (each.seat, each.other)
        )
        was = aftermath.beaten.get(each.kind)
        record = was and say("a record here, which was {size}", size=was)
        return dotted(highlight_text(each.kind, each.size, name, other, say), record or None)

    chosen = room.result.highlights if room.result else ()
    records = [each for each in room.highlights if each.kind in aftermath.beaten]
    return list(map(told, list(dict.fromkeys((*records, *chosen)))[:MOST_TOLD]))


def highlight_text(kind: Kind, size: int, name: str, other: str, say: Words) -> str:
    match kind:
        case "stack":
            return say.plural(
                "{name} took a stack of {n} card",
                "{name} took a stack of {n} cards",
                size,
                name=name,
            )
        case "hand":
            return say.plural(
                "{name} held {n} card at once", "{name} held {n} cards at once", size, name=name
            )
        case "comeback":
            return say.plural(
                "{name} came back from {n} card to go out first",
                "{name} came back from {n} cards to go out first",
                size,
                name=name,
            )
        case "jumps":
            return say.plural("There was {n} jump-in", "There were {n} jump-ins", size)
        case "catch":
            return say(
                "{name} caught {other} on the last card, and then went out first",
                name=name,
                other=other,
            )


def ratings(room: RoomView, aftermath: Aftermath, say: Words, escape: Escape = str) -> str:
    cast, moves = Cast(room, say), aftermath.ratings
    finishes = sorted(room.result.counted if room.result else (), key=lambda each: each.place)
    moved = [
        f"{escape(cast.name(Sitter(person)))} {moves[person][0]} ({moves[person][1]:+})"
        for person in (each.person for each in finishes)
        if person is not None and person in moves
    ]
    return say("Ratings: {ratings}", ratings=dotted(*moved)) if moved else ""


def tonight(room: RoomView, aftermath: Aftermath, say: Words, escape: Escape = str) -> str:
    """Lists those who have won. While only the house has, it lists everyone."""
    winners = [each for each in aftermath.tonight if each[1]]
    if not (winners or (room.result and any(it.person is None for it in room.result.finishes))):
        winners = list(aftermath.tonight)
    names = {**told_apart(who for who, _ in aftermath.tonight), **room.names}
    wins = [f"{escape(names[who.id])} {count}" for who, count in winners[:MOST_TONIGHT]]
    return say("Tonight: {wins}", wins=dotted(*wins)) if wins else ""
