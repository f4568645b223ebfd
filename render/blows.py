"""The last blow: who was skipped, made to draw or caught, and by whom."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.rooms.view import RoomView
from cards.events import Caught, Challenged, Drew, Events, Played, Skipped
from render.words import Words


class Blow(NamedTuple):
    kind: Literal["skip", "hit", "catch"]
    by: int
    on: int
    cards: int = 0


def last_blow(room: RoomView) -> Blow | None:
    """It is shown until play has gone round the table, or one of its seats changes hands."""
    history = room.table.history
    for place in reversed(range(len(history))[-len(room.seats) - 2 :]):
        if blow := _blow_at(history, place):
            later = (each for each in room.events if each.changes_hands and each.after > place)
            seats = {each.seat for each in later if each.round == room.table.round_number}
            return None if seats & {blow.by, blow.on} else blow
    return None


def blow_text(blow: Blow, names: Sequence[str], say: Words) -> str:
    name, other = names[blow.by], names[blow.on]
    if blow.kind == "skip":
        return say("{name} skipped {other}", name=name, other=other)
    if blow.kind == "catch":
        return say("{name} caught {other}: +{cards}", name=name, other=other, cards=blow.cards)
    return say("{name} hit {other} for {cards}", name=name, other=other, cards=blow.cards)


def _blow_at(history: Events, place: int) -> Blow | None:
    effect = history[place]
    if not (isinstance(effect, Skipped) or (isinstance(effect, Drew) and effect.why != "turn")):
        return None
    why, cards = (effect.why, effect.count) if isinstance(effect, Drew) else ("skip", 0)
    for cause in reversed(history[:place]):
        if isinstance(cause, Caught) and why == "caught":
            return Blow("catch", cause.by, effect.seat, cards)
        if isinstance(cause, Challenged if why == "bluff" else Played) and why != "caught":
            return Blow("skip" if why == "skip" else "hit", cause.seat, effect.seat, cards)
    return None
