"""Stories told to a pure tournament, as in `after(signed_up(4), "it starts, P0 leaves")`."""

from bot.rooms.refusals import Refusal
from bot.tournaments import entering, progress, scheduling
from bot.tournaments.tournament import Outcome
from tests.tournaments.sample import at, person


def after(tournament, story):
    """Commas part the things that happen."""
    for clause in filter(None, story.split(", ")):
        tournament = _happen(tournament, clause.split(), at(tournament.since))
    return tournament


def refusal(tournament, story):
    """Why the last thing in the story is refused, or None. Nothing before it may be."""
    before, _, last = story.rpartition(", ")
    tournament = after(tournament, before)
    try:
        after(tournament, last)
    except Refusal as refused:
        return refused.why
    return None


def playing(tournament):
    """Who is at the tables that have not finished."""
    numbers = (number for _, heat in tournament.open_heats for number in heat.entrants)
    return " ".join(sorted(tournament.entrants[number].who.name for number in numbers))


def _happen(tournament, words, moment):
    match words:
        case ["it", "starts"]:
            return progress.start(tournament, moment)
        case ["it", "is", "cancelled"]:
            return progress.cancel(tournament, "cancelled", moment)
        case ["time", "is", "up"]:
            return progress.pass_deadline(tournament, at(progress.deadline(tournament)))
        case ["time", "is", "nearly", "up"]:
            return progress.pass_deadline(tournament, at(progress.deadline(tournament) - 1))
        case ["the", "bot", "is", minutes, "minutes", "late"]:
            late = at(scheduling.begins(tournament) + 60 * float(minutes))
            return progress.pass_deadline(progress.give_back_time(tournament, late, 1800), late)
        case [*names, "check" | "checks", "in"]:
            for name in names:
                tournament = scheduling.join(tournament, _named(name), at(tournament.starts_at))
            return tournament
        case ["it", "moves", "by", minutes, "minutes"]:
            now, later = at(tournament.starts_at - 60), tournament.starts_at + 60 * int(minutes)
            return progress.pass_deadline(scheduling.move(tournament, later, None, now), now)
        case ["a", "week", "is", "skipped"]:
            return scheduling.skip_week(tournament, tournament.starts_at, moment)
        case ["a", "table", "ends"]:
            return _played(tournament, tournament.open_heats[:1], (), moment)
        case ["the", "leg", "ends"]:
            return _played(tournament, tournament.open_heats, (), moment)
        case ["the", "leg", "ends", "without", *absent]:
            return _played(tournament, tournament.open_heats, absent, moment)
        case [name, "joins"]:
            return entering.join(tournament, _named(name))
        case [name, "leaves"]:
            return entering.leave(tournament, _named(name).id)
        case [name, "is", "removed"]:
            return entering.remove(tournament, _named(name).id)
        case [name, "is", "forgotten"]:
            return entering.forget(tournament, _named(name).id)
        case [*names, "is" | "are", "barred"]:
            return entering.without_barred(tournament, [_named(name).id for name in names])
    raise ValueError(f"No story can say {words}")


def _played(tournament, heats, absent, moment):
    """Each table finishes in the order of signing up."""
    gone = {tournament.number_of(_named(name).id) for name in absent}
    for _, heat in heats:
        outcomes = tuple(
            Outcome(sorted(heat.entrants).index(number) + 1, number not in gone, number not in gone)
            for number in heat.entrants
        )
        tournament = progress.record(tournament, heat.room, outcomes, moment)
    return tournament


def _named(name):
    return person(int(name.removeprefix("P")))
