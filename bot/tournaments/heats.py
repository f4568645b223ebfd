"""A heat as an ordinary room that nobody hosts, and that room's result."""

from bot.rooms import lobby, playing, presence
from bot.rooms.codes import new_code
from bot.rooms.result import Result
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Seat, Tally
from bot.tournaments.tournament import Heat, Outcome, Tournament


def room_of(tournament: Tournament, heat: Heat, thread: int, moment: Moment) -> Room:
    """Opens and deals a heat's room. The house sits for anyone who has gone since the draw."""
    place = tournament.place._replace(channel=thread)
    room = Room(
        id=heat.room,
        code=new_code(moment.chance),
        home=place,
        options=tournament.options._replace(code_only=True),
        seats=(),
        tables=(place,),
        since=moment.now,
        tournament=tournament.id,
        leg=(len(tournament.legs), tournament.legs_wanted),
    )
    for who, status, _ in (tournament.entrants[number] for number in heat.entrants):
        if who and status == "in":
            seat = Seat(who._replace(place=place), tally=Tally(playing=False))
        else:
            seat = lobby.house_seat(room, moment)
        room = room._replace(seats=(*room.seats, seat))
    return presence.put_in_order(playing.deal_first(room, room.options, moment), moment)


def moved_to(room: Room, moment: Moment, thread: int) -> Room:
    """A match whose thread is gone goes on in a new one."""
    place = room.home._replace(channel=thread)
    seats = tuple(
        seat._replace(person=seat.person and seat.person._replace(place=place))
        for seat in room.seats
    )
    return presence.resume(room._replace(tables=(place,), seats=seats), moment)


def outcomes_of(result: Result) -> tuple[Outcome, ...]:
    """A leaver comes behind everyone."""
    absent = Outcome(len(result.places) + 1, played=False, stayed=False)
    finishes = map(result.named_at, range(len(result.places)))
    return tuple(
        Outcome(each.place, each.played, each.present) if each and each.how != "left" else absent
        for each in finishes
    )


def never_dealt(heat: Heat) -> tuple[Outcome, ...]:
    """Nobody scores at a table that could not be opened, and nobody is dropped for it."""
    return (Outcome(1, played=False, stayed=True),) * len(heat.entrants)
