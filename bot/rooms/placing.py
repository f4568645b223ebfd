"""Who came where in a match that has ended."""

from bot.rooms.room import Room


def places(room: Room) -> tuple[int, ...]:
    """Where no-shows are not waited for, those who played are ranked among themselves."""
    assert room.match is not None and room.match.round is not None
    ranks = room.match.places
    if room.kind.waits_for_no_shows:
        return ranks
    if not room.match.scored:  # Fewer points in hand then rank higher.
        ranks = tuple(sum(card.points for card in hand) for hand in room.match.round.hands)
    rivals = [rank for number, rank in enumerate(ranks) if played(room, number)]
    return tuple(
        1 + (sum(other < rank for other in rivals) if played(room, number) else len(rivals))
        for number, rank in enumerate(ranks)
    )


def winners(room: Room) -> tuple[int, ...]:
    assert room.match is not None
    if room.kind.waits_for_no_shows or not room.match.scored:
        return room.match.winners
    return tuple(n for n, place in enumerate(places(room)) if place == 1 and played(room, n))


def played(room: Room, number: int) -> bool:
    """A round can end before someone's first turn, but a deal alone earns nothing."""
    assert room.match is not None
    seat = room.seats[number]
    had_no_turn = room.match.scored > 0 and seat.house_turns == 0
    return seat.person is not None and (seat.own_turns > 0 or had_no_turn)
