"""Playing a match in a room: its deals, its turns and its end."""

from random import Random

from bot.rooms import highlights, lobby, seating, settling, teams
from bot.rooms.checks import check_host, check_lobby, check_open, own_seat
from bot.rooms.codes import new_seed
from bot.rooms.events import Happening
from bot.rooms.options import Options
from bot.rooms.presence import close
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import SOLO_SEATS, Person, Tally
from bot.rooms.waits import Lapse
from cards import scoring
from cards.card import Cards
from cards.chance import chance_for, shuffled
from cards.dealing import deal, first_lead
from cards.events import Caught, Played, Reshuffled
from cards.house import jump, notices_lapse
from cards.match import Match
from cards.moves import STOP, Move
from cards.record.writing import FINISH, write_deal, write_move
from cards.round import legal_moves

MAX_ROUNDS = 200
MAX_MOVES = 2000


def start(room: Room, who: Person, options: Options, moment: Moment) -> Room:
    """Anyone seated may start once the host has been waited for, and until then may ask to."""
    if room.live and room.host_wait and own_seat(room, who) != room.host:
        if not room.host_wait.over:
            return lobby.ask_to_start(room, moment)
        absent = room.seats[room.host]._replace(tally=Tally(playing=False))
        room = room.with_seat(room.host, absent)
    else:
        check_lobby(room, who)
    return deal_first(room, options, moment)


def deal_first(room: Room, options: Options, moment: Moment) -> Room:
    room = room._replace(options=options)
    if room.teams:
        room = teams.seated(room, moment)
    elif len(room.seats) == 1:
        while len(room.seats) < SOLO_SEATS:
            room = room._replace(seats=(*room.seats, lobby.house_seat(room, moment)))
    room = room._replace(seed=room.seed or new_seed(moment.chance), host_wait=None, last_time=None)
    leader, cut = first_lead(room.game, len(room.seats), _chance(room, moment, "lead"))
    match = Match.new(room.options.rules, options.length, len(room.seats))
    room = room._replace(match=match, cut=cut, showing_cut=bool(cut))
    return _deal(room, leader, moment)


def next_round(room: Room, who: Person, step: int, moment: Moment) -> Room:
    """Several players may tap at once, so a late tap is not an error."""
    own_seat(room, who)
    check_open(room)
    if room.last_round:
        raise Refusal(Why.LAST_ROUND_ALREADY)
    if room.phase == "between" and room.vote and room.vote.motion == "finish":
        raise Refusal(Why.DEAL_WAITS)
    return deal_next(room, moment) if room.phase == "between" and step == room.step else room


def deal_next(room: Room, moment: Moment) -> Room:
    """After the last round, it ends the match."""
    if room.last_round:
        return end(room.told(Happening.FINISHED), moment)
    room = seating.seat_the_line(room, moment) if room.line else room
    assert room.match is not None and room.match.next_leader is not None
    events = tuple(event for event in room.events if event.changes_hands)
    return _deal(room._replace(cut=(), events=events), room.match.next_leader, moment)


def finish_tally(room: Room, who: Person, step: int, moment: Moment) -> Room:
    check_host(room, who)
    if room.options.length.kind != "open" or room.phase != "between" or step != room.step:
        raise Refusal(Why.FINISH_BETWEEN_ROUNDS)
    return end(room, moment)


def end(room: Room, moment: Moment) -> Room:
    """Finishes a match where it stands, or closes a lobby."""
    check_open(room)
    if room.match is None:
        return close(room, moment)
    finished = room.match.finished()
    room = _with_highlights(room) if room.phase == "playing" else room
    return _ended(room._replace(match=finished).recorded(FINISH), moment)


def take_turn(
    room: Room, seat: int, move: Move, moment: Moment, *, standing_in: bool = False
) -> Room:
    """Any move of a turn. `standing_in` says that the house made it for a person."""
    before, room = len(room.history), apply(room, seat, move, moment, standing_in=standing_in)
    first = room.history[before]
    same_turn = move == STOP or (isinstance(first, Played) and first.after)
    if room.seats[seat].person and not same_turn:
        room = room.with_seat(
            seat, room.seats[seat].after_turn(len(room.sheet), own=not standing_in)
        )
    assert room.match is not None and room.match.round is not None
    round = room.match.round
    lapse = None
    if move.card and len(round.hands[seat]) == 1 and seat in (round.catchable, *round.called):
        lapse = Lapse(moment.now, spotter=_spotter(room, moment))
    room = room._replace(step=room.step + 1, since=moment.now, lapse=lapse, showing_cut=False)
    room = _with_house_jump(room._replace(laid_at=room.step) if move.card else room, moment)
    if round.out is not None:
        for winner in scoring.winners(round):
            room = _count(_count_for_leaver(room, winner), winner, "rounds_won")
        room = _with_highlights(room)._replace(
            sheet=(*room.sheet, scoring.points(round)), round_ends=(*room.round_ends, room.entries)
        )
    if room.phase == "over":
        return _ended(room._replace(stopped_by=frozenset()), moment)  # No vote cut it short.
    if round.out is not None and room.last_round:
        return end(room.told(Happening.FINISHED), moment)
    most_moves = MAX_MOVES * (1 + len(round.order) * (round.out is None))
    if len(room.sheet) >= MAX_ROUNDS or room.entries - room.dealt_at > most_moves:
        return end(room, moment)
    return room


def apply(room: Room, seat: int, move: Move, moment: Moment, *, standing_in: bool = False) -> Room:
    """Any move, as far as the cards, the record and the tallies go. Raises `IllegalMove`."""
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
        if isinstance(event, Caught):
            room = _count(_count(room, event.seat, "caught"), event.by, "catches")
    room = room._replace(match=match, history=room.history + events)
    return room.recorded(write_move(seat, move, order, standing_in=standing_in))


def house_chance(room: Room, moment: Moment, purpose: str) -> Random:
    """In a daily it follows from the plays so far, so that everyone meets the same house."""
    if not room.kind.same_house_for_all:
        return moment.chance
    plays = sum(isinstance(event, Played) for event in room.history)
    return chance_for(room.seed, f"{purpose} {len(room.sheet)} {plays} {room.turn}")


def _spotter(room: Room, moment: Moment) -> int | None:
    if room.catchable is None or not house_may_catch(room, room.catchable):
        return None
    chance, side = house_chance(room, moment, "catch"), room.options.rules.effects.side
    rivals = [seat for seat in room.house_seats() if side(seat) != side(room.catchable)]
    return chance.choice(rivals) if notices_lapse(room.options.level, chance) else None


def house_may_catch(room: Room, lapsed: int) -> bool:
    """House players catch a person only if no other person could."""
    side = room.options.rules.effects.side
    sides = {side(number) for number, seat in enumerate(room.seats) if seat.person}
    return len(sides) == 1 and room.seats[lapsed].attended


def _with_house_jump(room: Room, moment: Moment) -> Room:
    """A seat's chance is the same while a card is on top, so a twin missed stays missed."""
    round = room.match and room.match.round
    for seat in room.house_seats():
        if round and seat != round.turn and legal_moves(round, seat):
            chance = _chance(room, moment, f"jump {room.laid_at} {seat}")
            if move := jump(room.seat_view(seat), room.options.level, chance):
                return room._replace(house_jump=(seat, move))
    return room._replace(house_jump=None) if room.house_jump else room


def _chance(room: Room, moment: Moment, purpose: str) -> Random:
    return chance_for(room.seed, purpose) if room.seed else moment.chance


def _deal(room: Room, leader: int, moment: Moment) -> Room:
    assert room.match is not None
    chance = _chance(room, moment, f"deal {len(room.sheet)}")
    cards = deal(room.options.rules, len(room.seats), leader, chance)
    room = room._replace(
        match=room.match.dealt(cards),
        history=(),
        step=room.step + 1,
        since=moment.now,
        dealt_at=room.entries,
        laid_at=room.step + 1,
    )
    return _with_house_jump(room.recorded(write_deal(cards)), moment)


def _count(room: Room, number: int, what: str) -> Room:
    seat = room.seats[number]
    if seat.person is None:
        return room
    tally = seat.tally._replace(**{what: getattr(seat.tally, what) + 1})
    return room.with_seat(number, seat._replace(tally=tally))


def _count_for_leaver(room: Room, seat: int) -> Room:
    """A round is still won by someone who left after going out of it."""
    left = [
        each.before
        for each in room.events
        if each.seat == seat and each.before and room.was_out_at(each)
    ]
    if room.seats[seat].person or not left:
        return room
    departures = (
        gone._replace(tally=gone.tally._replace(rounds_won=gone.tally.rounds_won + 1))
        if gone.person.id == left[0].person
        else gone
        for gone in room.departures
    )
    return room._replace(departures=tuple(departures))


def _with_highlights(room: Room) -> Room:
    table = room.table_view()
    changed = {e.seat for e in room.events if e.changes_hands and e.round == table.round_number}
    return room._replace(highlights=highlights.after_round(room.highlights, table, changed))


def _ended(room: Room, moment: Moment) -> Room:
    # A nameless departure is the kick of someone forgotten, which has now served its purpose.
    named = tuple(gone for gone in room.departures if gone.person.name)
    return room._replace(
        result=settling.settle(room),
        departures=named,
        paused=False,
        pause_agreed=False,
        showing_cut=False,
        lapse=None,
        vote=None,
        house_jump=None,
        since=moment.now,
    )
