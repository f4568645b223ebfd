"""The house's moves: for its own seats, and for people who are not there."""

from bot.rooms import moves, playing
from bot.rooms.events import Happening
from bot.rooms.presence import put_in_order
from bot.rooms.room import Moment, Room
from cards.house import Level, choose, remembers_to_call
from cards.moves import CHALLENGE, DRAW, STOP, Move

MISSES_BEFORE_AWAY = 2
CROWD = 7
"""With so many seats, one missed turn is enough, so that one person cannot slow the rest."""


def house_level(room: Room) -> Level:
    """The level for the seat to move. Standing in for a person, the house plays as `normal`."""
    assert room.turn is not None
    return "normal" if room.seats[room.turn].person else room.options.level


def take_turn(room: Room, moment: Moment, thought: Move | None = None) -> Room:
    """`thought` is a move that `hard` has worked out already."""
    assert room.turn is not None
    if room.seats[room.turn].person:
        room = room.told(Happening.STOOD_IN, room.turn)
    return _move(room, moment, thought)


def plays_alone(room: Room) -> bool:
    """Whether a round goes on in which someone is out, and only house players hold cards."""
    if room.turn is None or not (round := room.match and room.match.round) or not round.order:
        return False
    return not any(hand and seat.person for hand, seat in zip(round.hands, room.seats, strict=True))


def play_out(room: Room, moment: Moment) -> Room:
    """Finishes such a round at once, since nobody would want to watch it."""
    while plays_alone(room):
        room = _move(room, moment)
    return room


def jump_in(room: Room, moment: Moment) -> Room:
    """The seat may have changed hands, or cards, since its jump was decided."""
    assert room.house_jump is not None
    seat, move = room.house_jump
    if room.seats[seat].person or move not in room.seat_view(seat).legal:
        return room._replace(house_jump=None)
    return _play(room, seat, move, room.options.level, moment)


def time_out(room: Room, moment: Moment) -> Room:
    number = room.turn
    assert number is not None
    seat = room.seats[number]
    no_show = not (room.kind.waits_for_no_shows or seat.own_turns)
    away = seat.missed + 1 >= MISSES_BEFORE_AWAY or len(room.seats) >= CROWD or no_show
    room = room.with_seat(number, seat._replace(missed=seat.missed + 1, away=away))
    room = _move(room.told(Happening.TIMED_OUT, number), moment)
    if room.turn == number and room.seat_view(number).drawn:
        room = _move(room, moment)
    while room.turn == number and STOP in room.seat_view(number).legal:
        room = take_turn(room, moment)
    return room if room.ended else put_in_order(room, moment)


def draw_for(room: Room, moment: Moment) -> Room:
    """Makes a forced draw, which neither clears missed turns nor counts as the player's move."""
    assert room.turn is not None
    seat, number = room.seats[room.turn], room.turn
    room = playing.take_turn(room.told(Happening.DREW_FOR, number), number, DRAW, moment)
    tally = room.seats[number].tally._replace(playing=seat.tally.playing)
    return room.with_seat(number, seat._replace(tally=tally))


def _move(room: Room, moment: Moment, thought: Move | None = None) -> Room:
    assert room.turn is not None
    view, level = room.seat_view(room.turn), house_level(room)
    if room.seats[view.seat].person:
        # An accusation would be told in the person's name, so it is theirs alone to make.
        view = view._replace(legal=tuple(move for move in view.legal if move != CHALLENGE))
    if thought is None or thought not in view.legal:
        # `hard` is too slow to run here, where taps are waiting.
        chance = playing.house_chance(room, moment, "move")
        thought = choose(view, "normal" if level == "hard" else level, chance)
    return _play(room, view.seat, thought, level, moment)


def _play(room: Room, seat: int, move: Move, level: Level, moment: Moment) -> Room:
    standing_in = room.seats[seat].person is not None
    down_to_one = move.card is not None and len(room.seat_view(seat).hand) == 2
    if down_to_one and (standing_in or _remembers(room, level, moment)):
        room = moves.call(room, seat, moment)
    return playing.take_turn(room, seat, move, moment, standing_in=standing_in)


def _remembers(room: Room, level: Level, moment: Moment) -> bool:
    return remembers_to_call(level, playing.house_chance(room, moment, "call"))
