"""Works out the result of a match as it ends. Nothing else decides who won."""

from collections.abc import Mapping

from bot.rooms import highlights
from bot.rooms.events import Happening, SeatEvent, Sitter
from bot.rooms.result import Finish, Result, Uncounted
from bot.rooms.room import Room
from bot.rooms.seat import Departure
from cards.scoring import worth


def settle(room: Room) -> Result:
    places = _places(room)
    stayed = [
        _stayed(room, n, places) for n, seat in enumerate(room.seats) if seat.character is None
    ]
    last = max([len(room.seats), *(finish.place + 1 for finish in stayed)])
    gone = [_gone(room, each, places, last) for each in room.departures if each.seat is not None]
    gone += _forgotten_after_going_out(room, places)
    worst = max((each.place for each in stayed + gone if not each.uncounted), default=0)
    return _result(room, places, [_unless_carried(room, each, worst) for each in stayed] + gone)


def as_counted(room: Room, counted: Mapping[int, tuple[int, bool]]) -> Result:
    """Rebuilds a result that an earlier release did not store.

    `counted` has the place that the stats hold for each person, and whether they won.
    """
    result = settle(room)

    def corrected(finish: Finish) -> Finish:
        if finish.person is not None and finish.person in counted:
            place, won = counted[finish.person]
            return finish._replace(place=place, won=won, uncounted=None, late=False)
        if finish.person is None or not counted:
            return finish
        return finish._replace(won=False, uncounted=finish.uncounted or "house played")

    return _result(room, result.places, list(map(corrected, result.finishes)))


def _result(room: Room, places: tuple[int, ...], finishes: list[Finish]) -> Result:
    assert room.match is not None
    named = {each.seat: each for each in finishes if each.named}
    finishes = [each._replace(named=named.get(each.seat) is each) for each in finishes]
    places = tuple(
        named[seat].place if seat in named and named[seat].how != "left" else place
        for seat, place in enumerate(places)
    )
    house_wins = room.match.scored and room.kind.waits_for_no_shows
    winners = tuple(
        seat
        for seat, place in enumerate(places)
        if (named[seat].won if seat in named else house_wins and _wins(room, seat, place))
    )
    level = None if room.has_rivals else room.options.level
    told = highlights.chosen(room.highlights, room.options.rules)
    return Result(places, winners, tuple(finishes), level, told)


def _came_late(room: Room, person: int | None) -> bool:
    return not room.was_dealt_in(person, len(room.sheet))


def _places(room: Room) -> tuple[int, ...]:
    """At a tournament's table, those who played are ranked among themselves."""
    assert room.match is not None and room.match.round is not None
    ranks, round = room.match.places, room.match.round
    if room.kind.waits_for_no_shows:
        return ranks
    # With no round scored, the first out ranks highest, and then the fewest points held.
    if not room.match.scored:
        out = {seat: place - len(ranks) for place, seat in enumerate(round.order)}
        ranks = tuple(out.get(seat, worth(hand)) for seat, hand in enumerate(round.hands))
    rivals = [rank for number, rank in enumerate(ranks) if _played(room, number)]
    return tuple(
        1 + (sum(other < rank for other in rivals) if _played(room, number) else len(rivals))
        for number, rank in enumerate(ranks)
    )


def _played(room: Room, number: int) -> bool:
    """Someone whose turn never came has played, unless nobody did: a deal earns nothing."""
    assert room.match is not None
    seat = room.seats[number]
    if seat.character is not None:
        return any(each.seat == number for each in _leavings_after_going_out(room))
    begun = room.match.scored > 0 or any(each.own_turns for each in room.seats)
    return seat.own_turns > 0 or (begun and seat.house_turns == 0)


def _wins(room: Room, seat: int, place: int) -> bool:
    """A side does not win by cutting the match short."""
    return place == 1 and not _side_stopped_it(room, seat)


def _side_stopped_it(room: Room, seat: int) -> bool:
    side = room.options.rules.effects.side
    return side(seat) in map(side, room.stopped_by)


def _uncounted(room: Room, *, moved: bool) -> Uncounted | None:
    assert room.match is not None
    if not room.match.scored:
        return "no round"
    return None if moved else "never moved"


def _stayed(room: Room, number: int, places: tuple[int, ...]) -> Finish:
    assert room.match is not None and room.match.round is not None
    seat, played = room.seats[number], _played(room, number)
    uncounted = _uncounted(room, moved=seat.tally.playing)
    called_off = any(each.what is Happening.CALLED_OFF for each in room.events)
    never_came = (
        called_off and not (played or room.match.scored) and number == room.match.round.turn
    )
    unasked = seat.away and any(each.what is Happening.FINISHED for each in room.events)
    # A side that cuts a match short gains nothing by it. Whoever did not vote loses nothing.
    return Finish(
        seat.sitter.person,
        number,
        places[number],
        won=not uncounted and _wins(room, number, places[number]),
        uncounted=uncounted,
        may_gain=not _side_stopped_it(room, number),
        may_lose=number in room.stopped_by or not (room.stopped_by or unasked),
        played=played,
        present=not (seat.away or never_came),
        late=_came_late(room, seat.sitter.person),
    )


def _gone(room: Room, gone: Departure, places: tuple[int, ...], last: int) -> Finish:
    assert room.match is not None and gone.seat is not None
    uncounted, with_house = (
        _uncounted(room, moved=gone.tally.playing),
        gone.seat in room.house_seats(),
    )
    late = _came_late(room, gone.person.id)
    finish = Finish(gone.person.id, gone.seat, last, uncounted=uncounted, present=False, late=late)
    if any(each.before == Sitter(gone.person.id) for each in _leavings_after_going_out(room)):
        place = places[gone.seat]
        won = _wins(room, gone.seat, place)
    elif gone.standing is not None:
        # A vote takes away no place that someone had, or that their cards went on to earn.
        place = min(gone.standing, room.match.places[gone.seat])
        # If their place differs from their team's, the standings show the house player instead.
        splits_team = room.teams and place != places[gone.seat]
        won, with_house = place == 1, with_house and not (uncounted or splits_team)
    else:
        # At a tournament's table the house is nobody's rival, so the seat keeps their name.
        named = with_house and not room.kind.waits_for_no_shows
        return finish._replace(how="left", named=named, may_gain=False, played=False)
    return finish._replace(
        place=place, won=won and not uncounted, how="kept place", named=with_house
    )


def _forgotten_after_going_out(room: Room, places: tuple[int, ...]) -> list[Finish]:
    """They keep their place without a name, so that it passes to nobody else."""
    uncounted = _uncounted(room, moved=True)
    leavings = _leavings_after_going_out(room)
    return [
        Finish(
            None,
            seat,
            places[seat],
            won=not uncounted and _wins(room, seat, places[seat]),
            how="kept place",
            uncounted=uncounted,
            present=False,
        )
        for seat in room.house_seats()
        if any(each.seat == seat and each.before == Sitter() for each in leavings)
    ]


def _leavings_after_going_out(room: Room) -> list[SeatEvent]:
    """Returns the leavings of those who were out of the last round, unless a moderator's doing."""
    latest = {each.seat: each for each in room.events if each.changes_hands}
    return [
        each
        for each in latest.values()
        if each.what in (Happening.LEFT, Happening.VOTED_OUT) and room.was_out_at(each)
    ]


def _unless_carried(room: Room, finish: Finish, worst: int) -> Finish:
    """A match that the house mostly played is not counted. Going quiet undoes no loss, though."""
    seat = room.seats[finish.seat]
    if room.kind.waits_for_no_shows:
        lost = seat.own_turns > 0 and finish.place == worst and not finish.won
        carried = seat.house_turns > seat.own_turns and not lost
    else:
        carried = not finish.played
    if carried and not finish.uncounted:
        return finish._replace(won=False, uncounted="house played")
    return finish
