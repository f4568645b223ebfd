"""A heat as an ordinary room that nobody hosts, and that room's result."""

from bot.rooms import lobby, playing, presence
from bot.rooms.codes import new_code
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Seat, Tally
from bot.tournaments.tournament import Heat, Outcome, Tournament


def room_of(tournament: Tournament, heat: Heat, thread: int, moment: Moment) -> Room:
    """It is dealt at once. The house sits for anyone who has gone since the draw."""
    place = tournament.place._replace(channel=thread)
    room = Room(
        id=heat.room,
        code=new_code(moment.chance),
        home=place,
        options=tournament.options._replace(private=True),
        seats=(),
        tables=(place,),
        since=moment.now,
        tournament=tournament.id,
    )
    for who, status in (tournament.entrants[number] for number in heat.entrants):
        if who and status == "in":
            seat = Seat(who._replace(place=place), tally=Tally(playing=False))
        else:
            seat = lobby.house_seat(room, moment)
        room = room._replace(seats=(*room.seats, seat))
    return presence.settle(playing.deal_first(room, room.options, moment), moment)


def outcomes_of(room: Room) -> tuple[Outcome, ...]:
    """With no round scored, fewer points in hand ranks higher. A leaver comes last."""
    assert room.match is not None and room.match.round is not None
    held = [sum(card.points for card in hand) for hand in room.match.round.hands]
    by_hand = [sum(other < own for other in held) + 1 for own in held]
    places = room.match.places if room.match.scored else by_hand

    def outcome(seat: Seat, place: int) -> Outcome:
        if seat.person is None:
            return Outcome(len(room.seats) + 1, played=False, stayed=False)
        played = seat.own_turns > 0 or seat.house_turns == 0
        return Outcome(place, played, stayed=played and not seat.away)

    return tuple(map(outcome, room.seats, places))


def never_dealt(heat: Heat) -> tuple[Outcome, ...]:
    """Nobody scores at a table that could not be opened, and nobody is dropped for it."""
    return (Outcome(1, played=False, stayed=True),) * len(heat.entrants)
