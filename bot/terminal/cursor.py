"""Where the cursor and the cover go, as keys are pressed and the room changes."""

from collections.abc import Sequence
from typing import TypeVar

from bot.rooms.view import RoomView, Views
from bot.terminal.keyboard import people_seats
from bot.terminal.scene import Scene, SeatChoice
from cards.events import Played

Item = TypeVar("Item")


def stepped(scene: Scene, by: int) -> Scene:
    if choice := scene.choice:
        return scene._replace(choice=choice._replace(at=_along(choice.seats, choice.at, by)))
    if scene.naming:
        return scene._replace(naming=_along(scene.room.game.suits, scene.naming, by))
    if scene.cursor:
        return scene._replace(cursor=_along(list(dict.fromkeys(scene.hand)), scene.cursor, by))
    return scene


def skipped(scene: Scene, by: int) -> Scene:
    """Moves the cursor to the next card that fits."""
    if scene.asking or scene.cursor is None or not scene.fitting:
        return stepped(scene, by)
    stops = scene.room.game.sort(tuple({*scene.fitting, scene.cursor}))
    return scene._replace(cursor=_along(stops, scene.cursor, by))


def aimed(scene: Scene) -> Scene:
    """Puts the cursor on a card that fits, if one does."""
    choices = scene.fitting or scene.hand
    return scene if scene.cursor in choices else scene._replace(cursor=next(iter(choices), None))


def asking_for_a_jumper(scene: Scene) -> Scene:
    """Every hand is covered, and everyone is offered whatever they hold."""
    seats = [seat for seat in people_seats(scene.room) if seat != scene.room.turn]
    return scene.settled._replace(shown=None, cursor=None, choice=SeatChoice(seats, seats[0]))


def asking_for_a_rival(scene: Scene, player: int) -> Scene:
    counts = scene.room.table.counts
    rivals = [seat for seat, count in enumerate(counts) if count and seat != player]
    choice = SeatChoice(rivals, min(rivals, key=counts.__getitem__), player)
    return scene.settled._replace(choice=choice)


def followed(scene: Scene, views: Views) -> Scene:
    before, room = scene.room, views.public
    scene = scene._replace(views=views, notice=scene.notice * (room.entries == before.entries))
    if not scene.in_company:
        scene = scene._replace(shown=people_seats(room)[0])
    elif room.turn != scene.shown or room.paused:
        scene = scene._replace(shown=None)
    if room.phase != "playing":
        return scene._replace(cursor=None, naming=None, choice=None)
    if scene.choice and (room.paused or _plays(room) != _plays(before)):
        too_late = "" if room.paused else scene.say("Another card was played first.")
        scene = scene._replace(choice=None, notice=too_late)
    if scene.shown is None:
        return scene._replace(cursor=None, naming=None)
    if scene.cursor is None or (room.step != before.step and not scene.choice):
        return aimed(scene._replace(naming=None))
    return scene


def _plays(room: RoomView) -> int:
    return sum(isinstance(event, Played) for event in room.table.history)


def _along(items: Sequence[Item], item: Item, by: int) -> Item:
    return items[(items.index(item) + by) % len(items)]
