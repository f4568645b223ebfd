"""From the sign-up to the podium, and on to next week."""

from bot.rooms.codes import new_room_id
from bot.rooms.pace import DAY
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment
from bot.tournaments import scheduling
from bot.tournaments.draw import next_leg
from bot.tournaments.entering import check_open
from bot.tournaments.standings import champion
from bot.tournaments.tournament import FEWEST, Ending, Outcome, Tournament
from cards.games import MIN_SEATS
from cards.length import Length

BREAK = 20.0
SIGN_UP_LASTS = 7 * DAY
A_ROUND = 15 * 60
LONGEST_LEG = 60 * 60
AFTER_OUTAGE = 5 * 60
WEEKS_OF_TOO_FEW = 2


def leg_limit(length: Length) -> int:
    """After this many seconds, a table that is still playing is scored where it stands."""
    return min(A_ROUND * length.target, LONGEST_LEG)


def deadline(tournament: Tournament) -> float | None:
    waits = {
        "sign-up": SIGN_UP_LASTS,
        "playing": leg_limit(tournament.options.length),
        "break": BREAK,
    }
    if tournament.stage == "sign-up" and tournament.starts_at:
        check_in = tournament.check_in
        return check_in.until if check_in else tournament.starts_at - scheduling.CHECK_IN
    return None if tournament.ended else tournament.since + waits[tournament.stage]


def start(tournament: Tournament, moment: Moment) -> Tournament:
    check_open(tournament)
    if tournament.stage != "sign-up":
        return tournament  # This is the second half of a double tap.
    if len(tournament.ready) < FEWEST:
        raise Refusal(Why.TOO_FEW_ENTRANTS, fewest=FEWEST, entered=len(tournament.ready))
    for number in set(tournament.drawn) - set(tournament.ready):
        absent = tournament.entrants[number]._replace(status="out")
        tournament = tournament.with_entrant(number, absent)
    return _begin_leg(tournament._replace(check_in=None, announcement=None), moment)


def pass_deadline(tournament: Tournament, moment: Moment) -> Tournament:
    """Does what is due. A leg's deadline is not passed here, but by ending its rooms."""
    at = deadline(tournament)
    if at is None or moment.now < at or tournament.stage == "playing":
        return tournament
    if tournament.stage == "break" and len(tournament.drawn) >= MIN_SEATS:
        return _begin_leg(tournament, moment)
    if tournament.stage == "sign-up" and tournament.starts_at:
        if scheduling.is_missed(tournament, moment.now):
            return scheduling.put_off(tournament, moment)
        if not tournament.check_in:
            return scheduling.open_check_in(tournament, moment)
        if len(tournament.ready) >= FEWEST:
            return start(tournament, moment)
        if not tournament.check_in.extended:
            return scheduling.wait_longer(tournament, moment)
    return cancel(tournament, "too few", moment)


def record(
    tournament: Tournament, room_id: str, outcomes: tuple[Outcome, ...], moment: Moment
) -> Tournament:
    """Records a heat, once. Those who did not see it through are out until they return."""
    found = next((each for each in tournament.open_heats if each[1].room == room_id), None)
    if found is None:
        return tournament
    (table, heat), leg = found, tournament.legs[-1]
    leg = (*leg[:table], heat._replace(outcomes=outcomes), *leg[table + 1 :])
    tournament = tournament._replace(legs=(*tournament.legs[:-1], leg))
    for number, outcome in zip(heat.entrants, outcomes, strict=True):
        entrant = tournament.entrants[number]
        if entrant.status == "in" and not outcome.stayed:
            tournament = tournament.with_entrant(number, entrant._replace(status="out"))
    if tournament.open_heats:
        return tournament
    return tournament._replace(stage="over" if tournament.in_final else "break", since=moment.now)


def cancel(tournament: Tournament, why: Ending, moment: Moment) -> Tournament:
    check_open(tournament)
    ended = tournament._replace(stage="cancelled", ending=why, since=moment.now, check_in=None)
    # Those who were promised a reminder must hear that none is coming.
    awaited = tournament.stage == "sign-up" and tournament.starts_at
    told = awaited and why in ("cancelled", "not allowed")
    return ended.announcing("cancelled") if told else ended._replace(announcement=None)


def without_threads(tournament: Tournament, moment: Moment) -> Tournament:
    """Its tables have nowhere to be played."""
    return tournament if tournament.ended else cancel(tournament, "no threads", moment)


def give_back_time(tournament: Tournament, moment: Moment, lost: float) -> Tournament:
    """No leg or check-in is cut short for the seconds in which nobody could be heard."""
    if scheduling.is_missed(tournament, moment.now):
        return tournament
    if tournament.stage != "playing" or (at := deadline(tournament)) is None:
        later = scheduling.with_notice(tournament, moment, lost)
        delay = (deadline(later) or 0) - (deadline(tournament) or 0)
        return later.announcing("check-in") if delay > scheduling.ONCE_ENOUGH else later
    ends = max(at + lost, moment.now + AFTER_OUTAGE)
    return tournament._replace(since=min(tournament.since + ends - at, moment.now))


def repeats(tournament: Tournament) -> bool:
    weekly = tournament.weekly
    carries_on = tournament.ending in (None, "too few")
    return bool(weekly and carries_on and _too_few(tournament) < WEEKS_OF_TOO_FEW)


def next_week(ended: Tournament, moment: Moment) -> Tournament:
    assert ended.weekly is not None
    held_at = ended.since if ended.legs else ended.starts_at or ended.since
    starts_at, weekly = scheduling.following(ended.weekly, held_at, moment)
    winner = champion(ended)
    return Tournament(
        id=new_room_id(moment.chance),
        place=ended.place,
        organiser=ended.organiser,
        locale=ended.locale,
        options=ended.options,
        chosen=ended.chosen,
        legs_wanted=ended.legs_wanted,
        since=moment.now,
        starts_at=starts_at,
        weekly=weekly._replace(too_few=_too_few(ended)),
        follows=ended.id,
        title_of=ended.title_of or ended.follows if winner is None else ended.id,
        reigning=ended.reigning if winner is None else ended.entrants[winner].who,
    ).announcing("sign-up")


def _too_few(tournament: Tournament) -> int:
    never_began = tournament.ending == "too few" and not tournament.legs
    return tournament.weekly.too_few + 1 if tournament.weekly and never_began else 0


def _begin_leg(tournament: Tournament, moment: Moment) -> Tournament:
    leg = next_leg(tournament, moment.chance)
    more = (None,) * (len(leg) - len(tournament.threads))
    return tournament._replace(
        stage="playing",
        since=moment.now,
        legs=(*tournament.legs, leg),
        threads=tournament.threads + more,
    )
