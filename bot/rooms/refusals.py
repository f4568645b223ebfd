"""Saying no, in the reader's language."""

from bot.rooms.room import Person, Room
from render.words import Words, phrase


class Refusal(Exception):
    """Nothing was changed. The message says why, and what to do instead."""

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message)
        self.message = message
        self.values = values

    def words(self, say: Words) -> str:
        return say(self.message, **self.values)


def check_open(room: Room) -> None:
    if room.phase == "over":
        raise Refusal(phrase("That match is over. Start another with `/ocho` or `/locos`."))
    if room.phase == "closed":
        raise Refusal(phrase("That lobby has closed. Open another with `/ocho` or `/locos`."))


def check_not_kicked(room: Room, who: Person) -> None:
    if (gone := room.departure_of(who.id)) and gone.kicked:
        raise Refusal(phrase("You were removed from this match. You can play in the next room."))


def own_seat(room: Room, who: Person) -> int:
    if (seat := room.seat_of(who.id)) is not None:
        return seat
    check_open(room)
    check_not_kicked(room, who)
    if room.departure_of(who.id):
        raise Refusal(
            phrase("You left this match. Come back with `/cards join {code}`."), code=room.code
        )
    if room.options.private:
        raise Refusal(phrase("You have no seat in this private room. Ask its host for the code."))
    if room.phase == "lobby":
        raise Refusal(phrase("You have no seat here yet. Tap **Join** first."))
    raise Refusal(
        phrase(
            "You have no seat in this match. Join between rounds if a house player has one, "
            "or open your own room with `/ocho` or `/locos`."
        )
    )


def check_host(room: Room, who: Person) -> None:
    check_open(room)
    if own_seat(room, who) != room.host:
        raise Refusal(phrase("Only the host can do that. Ask them, or wait for them."))


def check_lobby(room: Room, who: Person) -> None:
    """Only the host changes a room, and only before the deal."""
    check_host(room, who)
    if room.phase != "lobby":
        raise Refusal(phrase("The match has started, so its seats and settings are fixed."))
