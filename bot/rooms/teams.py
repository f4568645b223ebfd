"""Who is with whom in a lobby, and seating the teams for the deal."""

from collections import Counter

from bot.rooms import lobby
from bot.rooms.checks import check_lobby, check_open, own_seat
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person, Seat
from bot.rooms.server import switched
from cards.rules import SMALLEST_TEAM
from cards.rules.big_table import BIG_TABLE, MOST_SEATS


def of_seats(room: Room) -> tuple[int, ...]:
    """Returns each seat's team. Whoever has not chosen joins the smallest, people first."""
    if not room.teams or room.match:
        return tuple(n % room.teams for n in range(len(room.seats))) if room.teams else ()
    teams: dict[int, int] = {}
    sizes, seats = Counter[int](), room.seats
    for number in sorted(
        range(len(seats)), key=lambda n: (seats[n].team is None, not seats[n].person)
    ):
        wish = seats[number].team
        if wish is None or wish >= room.teams or sizes[wish] == MOST_SEATS // room.teams:
            wish = min(range(room.teams), key=sizes.__getitem__)
        teams[number] = wish
        sizes[wish] += 1
    return tuple(teams[number] for number in range(len(seats)))


def choose(room: Room, who: Person, team: int, moment: Moment) -> Room:
    check_open(room)
    own, teams = own_seat(room, who), list(of_seats(room))
    if room.match:
        raise Refusal(Why.ALREADY_DEALT)
    if team not in range(room.teams):
        raise Refusal(Why.NO_SUCH_TEAM)
    teams[own] = team
    people = [each for each, seat in zip(teams, room.seats, strict=True) if seat.person]
    if people.count(team) > MOST_SEATS // room.teams:
        raise Refusal(Why.TEAM_FULL)
    return _fixed(room, dict(enumerate(teams)), moment)


def shuffle(room: Room, who: Person, moment: Moment) -> Room:
    """Deals the people out evenly among the teams."""
    check_lobby(room, who)
    if not room.teams:
        raise Refusal(Why.NO_SUCH_TEAM)
    people = [number for number, seat in enumerate(room.seats) if seat.person]
    moment.chance.shuffle(people)
    return _fixed(room, {number: n % room.teams for n, number in enumerate(people)}, moment)


def seated(room: Room, moment: Moment) -> Room:
    """The line and then the house fill any short team, and the seats then take turns by team."""
    largest = max(SMALLEST_TEAM, *Counter(of_seats(room)).values())
    while len(room.seats) < largest * room.teams:
        waiting = room.line[0] if room.line else None
        seat = Seat(waiting) if waiting else lobby.house_seat(room, moment)
        room = room._replace(seats=(*room.seats, seat)).without(waiting.id if waiting else 0)
    teams = of_seats(room)
    order = sorted(range(len(teams)), key=lambda n: (teams[:n].count(teams[n]), teams[n]))
    rules = switched(room.options.rules, {BIG_TABLE.name: len(order) > room.max_seats or None})
    return room._replace(
        seats=tuple(room.seats[number]._replace(team=None) for number in order),
        host=order.index(room.host),
        options=room.options._replace(rules=rules),
    )


def _fixed(room: Room, teams: dict[int, int], moment: Moment) -> Room:
    """Every person's team is fixed, so that one's choice moves nobody else."""
    seats = (
        seat._replace(team=teams[number]) if seat.person else seat
        for number, seat in enumerate(room.seats)
    )
    return room._replace(seats=tuple(seats), since=moment.now)
