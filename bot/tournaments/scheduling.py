"""Before the first deal: check-in, moving the start, and what a server's settings do to it."""

from datetime import datetime, timedelta
from math import inf
from zoneinfo import ZoneInfo

from bot.rooms.options import Options
from bot.rooms.pace import DAY
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.server import Server, without_teams
from bot.tournaments import entering
from bot.tournaments.tournament import FEWEST, CheckIn, Tournament, Weekly
from cards.games import Game
from cards.length import Length
from cards.rules import Rules

CHECK_IN = 15 * 60
GRACE = 10 * 60
"""It waits so long for latecomers, and a start that the bot missed by more is put off."""
LEAST_NOTICE = 5 * 60
ONCE_ENOUGH = 60
"""When the last one needed has come late, the others have so long to follow."""
LONGEST_TURN = 60
A_WEEK = timedelta(weeks=1)


def begins(tournament: Tournament) -> float | None:
    return tournament.check_in.until if tournament.check_in else tournament.starts_at


def is_missed(tournament: Tournament, now: float) -> bool:
    at = begins(tournament)
    return tournament.stage == "sign-up" and at is not None and now > at + GRACE


def join(tournament: Tournament, who: Person, moment: Moment) -> Tournament:
    """During check-in, joining and being here are the same."""
    tournament = entering.join(tournament, who)
    check_in, soon = tournament.check_in, moment.now + ONCE_ENOUGH
    if check_in and check_in.extended and len(tournament.ready) >= FEWEST and soon < check_in.until:
        return tournament._replace(check_in=check_in._replace(until=soon)).announcing("check-in")
    return tournament


def open_check_in(tournament: Tournament, moment: Moment) -> Tournament:
    assert tournament.starts_at is not None
    opened = with_notice(tournament._replace(check_in=CheckIn(tournament.starts_at)), moment)
    announcement = tournament.announcement
    just_moved = announcement and announcement.of == "moved" and tournament.since >= moment.now
    return opened.announcing("check-in") if tournament.absent and not just_moved else opened


def with_notice(tournament: Tournament, moment: Moment, lost: float = inf) -> Tournament:
    """Those who have yet to check in get a fair time for it, however late they could begin to."""
    if not (tournament.check_in and tournament.absent):
        return tournament
    until = tournament.check_in.until
    until = max(until, min(until + lost, moment.now + LEAST_NOTICE))
    return tournament._replace(check_in=tournament.check_in._replace(until=until))


def wait_longer(tournament: Tournament, moment: Moment) -> Tournament:
    later = CheckIn(moment.now + GRACE, extended=True)
    return tournament._replace(check_in=later).announcing("waiting")


def move(tournament: Tournament, at: float, zone: str | None, moment: Moment) -> Tournament:
    """Later weeks stay as they were, since this may be only a wait for a friend."""
    check_not_begun(tournament)
    if at == tournament.starts_at:
        return tournament
    weekly = tournament.weekly
    if weekly and zone:
        weekly = weekly._replace(moved_in=zone)
    return _starting(tournament, at, weekly, moment).announcing("moved")


def every_week(tournament: Tournament) -> Tournament:
    """Later weeks take the time that this one has been moved to."""
    check_not_begun(tournament)
    if (weekly := tournament.weekly) is None or tournament.starts_at is None:
        return tournament
    moved = weekly_from(tournament.starts_at, weekly.moved_in or weekly.zone)
    return tournament._replace(weekly=moved._replace(too_few=weekly.too_few))


def is_off_its_week(tournament: Tournament) -> bool:
    weekly, at = tournament.weekly, tournament.starts_at
    return bool(weekly and at and _timestamp(_its_week(weekly, at), weekly) != at)


def skip_week(tournament: Tournament, starts_at: float, moment: Moment) -> Tournament:
    """It names the start to skip, so that a double tap skips one week."""
    check_not_begun(tournament)
    if tournament.weekly is None or int(tournament.starts_at or 0) != int(starts_at):
        return tournament
    return _a_week_on(tournament, moment).announcing("moved")


def put_off(tournament: Tournament, moment: Moment) -> Tournament:
    """The bot was not there for its start. Nobody is waiting for it by now."""
    return _a_week_on(tournament, moment).announcing("missed")


def _a_week_on(tournament: Tournament, moment: Moment) -> Tournament:
    """It stays the same week's tournament, so that moving it back costs the series no week.

    One that is not weekly is left with no start.
    """
    if (weekly := tournament.weekly) is None:
        return _starting(tournament, None, None, moment)
    at, _ = following(weekly, tournament.starts_at or moment.now, moment)
    return _starting(tournament, at, weekly._replace(moved_in=None), moment)


def change(
    tournament: Tournament,
    server: Server,
    *,
    legs: int | None = None,
    length: Length | None = None,
    rules: Rules | None = None,
) -> Tournament:
    check_not_begun(tournament)
    options = tournament.options
    if length:
        check_length(options.rules.game, length, server)
    if rules:
        check_rules(rules, server)
    own = tournament.chosen or options
    own = own._replace(length=length or own.length, rules=rules or own.rules)
    changed = tournament._replace(chosen=own, legs_wanted=legs or tournament.legs_wanted)
    return under(changed, server)


def check_length(game: Game, length: Length, server: Server) -> None:
    if (setting := server.match(game)).locked and setting.length.kind == "open":
        raise Refusal(Why.LOCKED_OPEN)
    server.check_length(game, length)
    if length.kind == "open":
        raise Refusal(Why.LEG_NEEDS_AN_END)


def check_rules(rules: Rules, server: Server) -> None:
    if rules.effects.teams:
        raise Refusal(Why.TOURNAMENT_HAS_NO_TEAMS)
    server.check_rules(rules)


def under(tournament: Tournament, server: Server) -> Tournament:
    """A sign-up follows its server's locks, and goes back to its own format when they lift."""
    if tournament.stage != "sign-up":
        return tournament
    chosen = tournament.chosen or tournament.options
    options = options_under(chosen, server)
    own = chosen._replace(turn_time=options.turn_time)
    overruled = options != own
    return tournament._replace(options=options, chosen=own if overruled else None)


def options_under(options: Options, server: Server) -> Options:
    game = options.rules.game
    (length, length_locked), (rules, rules_locked) = server.match(game), server.rules(game)
    return options._replace(
        length=length if length_locked and length.kind != "open" else options.length,
        rules=without_teams(rules) if rules_locked else options.rules,
        turn_time=min(server.turn_time, LONGEST_TURN),
    )


def weekly_from(at: float, zone: str) -> Weekly:
    return Weekly(zone, datetime.fromtimestamp(at, ZoneInfo(zone)).replace(tzinfo=None).isoformat())


def following(weekly: Weekly, after: float, moment: Moment) -> tuple[float, Weekly]:
    """Returns the first usual start of a later week that is over a day after a time.

    It is at the same local time, whatever the clocks have done.
    """
    local = datetime.fromisoformat(weekly.local_time) + A_WEEK
    while _timestamp(local, weekly) <= max(moment.now, after + DAY):
        local += A_WEEK
    return _timestamp(local, weekly), Weekly(weekly.zone, local.isoformat(), weekly.too_few)


def _its_week(weekly: Weekly, at: float) -> datetime:
    """Returns the usual start that is nearest to a time, by the local clock."""
    local = datetime.fromisoformat(weekly.local_time)
    return local + A_WEEK * round((at - _timestamp(local, weekly)) / A_WEEK.total_seconds())


def _timestamp(local: datetime, weekly: Weekly) -> float:
    return local.replace(tzinfo=ZoneInfo(weekly.zone)).timestamp()


def _starting(
    tournament: Tournament, at: float | None, weekly: Weekly | None, moment: Moment
) -> Tournament:
    """Whoever has checked in stays so only if it is still about to begin."""
    soon = at is not None and at <= moment.now + CHECK_IN
    entrants = tuple(each._replace(here=each.here and soon) for each in tournament.entrants)
    return tournament._replace(
        starts_at=at, weekly=weekly, since=moment.now, check_in=None, entrants=entrants
    )


def check_not_begun(tournament: Tournament) -> None:
    entering.check_open(tournament)
    if tournament.stage != "sign-up":
        raise Refusal(Why.TOURNAMENT_BEGUN)
