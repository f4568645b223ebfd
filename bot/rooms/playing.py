"""Playing a match in a room: deals, moves, and calls and catches made fair over a network."""

from random import Random

from bot.rooms.checks import check_host, check_lobby, check_open, check_step, own_seat
from bot.rooms.codes import new_room_id, new_seed
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Lapse, Moment, Room
from bot.rooms.seat import SOLO_SEATS, Person, Seat, Tally
from bot.rooms.seating import house_seat
from cards.card import Cards
from cards.chance import chance_for, shuffled
from cards.dealing import deal, first_lead
from cards.events import Caught, Event, Reshuffled, WentOut
from cards.house import notices_lapse
from cards.match import Match
from cards.moves import CALL, CATCH, IllegalMove, Move
from cards.record.writing import FINISH, write_deal, write_move
from cards.round import points

GRACE = 2.0
"""Seconds after a lapse in which a catch is held, so that a call on its way still counts."""
MAX_ROUNDS = 200
MAX_MOVES = 2000


def start(room: Room, who: Person, options: Options, moment: Moment) -> Room:
    check_lobby(room, who)
    if len(room.seats) == 1:
        while len(room.seats) < SOLO_SEATS:
            room = room._replace(seats=(*room.seats, house_seat(room, moment)))
    room = room._replace(seed=room.seed or new_seed(moment.chance))
    leader, cut = first_lead(room.game, len(room.seats), _chance(room, moment, "lead"))
    match = Match.new(options.rules, options.length, len(room.seats))
    room = room._replace(options=options, match=match, cut=cut, showing_cut=bool(cut))
    return _deal(room, leader, moment)


def rematch(room: Room, who: Person, moment: Moment) -> Room:
    """A new lobby with the same seats, settings and code."""
    asker = own_seat(room, who)
    if room.phase != "over":
        raise Refusal(Why.NOT_OVER)
    tables = room.tables if who.place in room.tables else (*room.tables, who.place)
    seats = tuple(
        Seat(who)
        if number == asker
        else Seat(seat.person, seat.character, tally=Tally(playing=not seat.person))
        for number, seat in enumerate(room.seats)
    )
    new = Room(
        id=new_room_id(moment.chance),
        code=room.code,
        home=room.home,
        options=room.options,
        seats=seats,
        tables=tables,
        since=moment.now,
        host=room.host,
    )
    for number, seat in enumerate(seats):
        if seat == Seat():
            new = new.with_seat(number, house_seat(new, moment))
    kicked = tuple(gone._replace(seat=None) for gone in room.departures if gone.kicked)
    return new._replace(follows=room.id, departures=kicked)


def next_round(room: Room, who: Person, step: int, moment: Moment) -> Room:
    """Several players may tap at once, so a late tap is not an error."""
    own_seat(room, who)
    check_open(room)
    return deal_next(room, moment) if room.phase == "between" and step == room.step else room


def deal_next(room: Room, moment: Moment) -> Room:
    assert room.match is not None and room.match.next_leader is not None
    return _deal(room._replace(cut=()), room.match.next_leader, moment)


def finish(room: Room, who: Person, step: int, moment: Moment) -> Room:
    check_host(room, who)
    if room.options.length.kind != "open" or room.phase != "between" or step != room.step:
        raise Refusal(Why.FINISH_BETWEEN_ROUNDS)
    return end(room, moment)


def end(room: Room, moment: Moment) -> Room:
    """Finishes a match where it stands, or closes a lobby."""
    check_open(room)
    if room.match is None:
        return room._replace(closed=True, since=moment.now, departures=())
    return _ended(room._replace(match=room.match.finished()).recorded(FINISH), moment)


def move(room: Room, who: Person, step: int, move: Move, moment: Moment) -> Room:
    """A person's move. Raises `Refusal`, or `IllegalMove` if the rules object."""
    seat = own_seat(room, who)
    check_open(room)
    if room.phase == "lobby":
        raise Refusal(Why.NOT_DEALT)
    if move == CALL:
        return call(room, seat, moment)
    if move == CATCH:
        return _catch(room, seat, moment)
    check_step(room, step)
    if not (own := room.seats[seat]).tally.playing:
        room = room.with_seat(seat, own._replace(tally=own.tally._replace(playing=True)))
    return take_turn(room, seat, move, moment)


def call(room: Room, seat: int, moment: Moment) -> Room:
    room = _apply(room, seat, CALL, moment)
    if room.lapse and room.catchable is None and room.lapse != Lapse(room.lapse.at):
        room = room._replace(lapse=Lapse(room.lapse.at))
    return room


def land_catch(room: Room, by: int, moment: Moment) -> Room:
    room = _apply(room, by, CATCH, moment)
    return room._replace(lapse=room.lapse and Lapse(room.lapse.at))


def take_turn(room: Room, seat: int, move: Move, moment: Moment) -> Room:
    """A play, draw or keep. A held catch lands just before it."""
    after = _apply(room, seat, move, moment)
    if room.lapse and room.lapse.held is not None:
        room = land_catch(room, room.lapse.held, moment)
        try:
            after = _apply(room, seat, move, moment)
        except IllegalMove:
            return room  # The mover was the one caught, and the new cards change their choices.
    assert after.match is not None and after.match.round is not None
    round = after.match.round
    lapse = None
    if move.card and len(round.hands[seat]) == 1:
        lapse = Lapse(moment.now, spotter=_spotter(after, moment))
    after = after._replace(step=room.step + 1, since=moment.now, lapse=lapse, showing_cut=False)
    if round.out is not None:
        after = after._replace(sheet=(*after.sheet, points(round)))
    if after.phase == "over":
        return _ended(after, moment)
    if len(after.sheet) >= MAX_ROUNDS or after.entries - after.dealt_at > MAX_MOVES:
        return end(after, moment)
    return after


def _catch(room: Room, seat: int, moment: Moment) -> Room:
    landed = land_catch(room, seat, moment)  # Judges the catch, even one that must wait.
    lapse = room.lapse
    assert lapse is not None
    if moment.now >= lapse.at + GRACE:
        return landed if lapse.held is None else land_catch(room, lapse.held, moment)
    return room._replace(lapse=lapse._replace(held=seat)) if lapse.held is None else room


def _spotter(room: Room, moment: Moment) -> int | None:
    """House players catch a lone human, and nobody else."""
    if room.catchable is None or len(room.people) != 1 or not room.seats[room.catchable].attended:
        return None
    if not notices_lapse(room.options.level, moment.chance):
        return None
    return moment.chance.choice(list(room.house_seats()))


def _chance(room: Room, moment: Moment, purpose: str) -> Random:
    return chance_for(room.seed, purpose) if room.seed else moment.chance


def _deal(room: Room, leader: int, moment: Moment) -> Room:
    assert room.match is not None
    chance = _chance(room, moment, f"deal {len(room.sheet)}")
    cards = deal(room.options.rules, len(room.seats), leader, chance)
    return room._replace(
        match=room.match.dealt(cards),
        history=(),
        step=room.step + 1,
        since=moment.now,
        dealt_at=room.entries,
    ).recorded(write_deal(cards))


def _apply(room: Room, seat: int, move: Move, moment: Moment) -> Room:
    assert room.match is not None
    order: Cards = ()

    def shuffle(discards: Cards) -> Cards:
        nonlocal order
        earlier = room.history.count(Reshuffled())
        order = shuffled(discards, _chance(room, moment, f"shuffle {len(room.sheet)} {earlier}"))
        return order

    match, events = room.match.moved(seat, move, shuffle)
    if not events:
        return room
    for event in events:
        room = _tallied(room, event)
    room = room._replace(match=match, history=room.history + events)
    return room.recorded(write_move(seat, move, order))


def _tallied(room: Room, event: Event) -> Room:
    match event:
        case WentOut(seat):
            return _count(room, seat, "rounds_won")
        case Caught(seat, by):
            return _count(_count(room, seat, "caught"), by, "catches")
    return room


def _count(room: Room, number: int, what: str) -> Room:
    seat = room.seats[number]
    if seat.person is None:
        return room
    tally = seat.tally._replace(**{what: getattr(seat.tally, what) + 1})
    return room.with_seat(number, seat._replace(tally=tally))


def _ended(room: Room, moment: Moment) -> Room:
    # A nameless departure is the kick of someone forgotten, which has now served its purpose.
    named = tuple(gone for gone in room.departures if gone.person.name)
    return room._replace(
        departures=named, paused=False, showing_cut=False, lapse=None, since=moment.now
    )
