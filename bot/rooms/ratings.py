"""What a finished match does to its players' ratings."""

from openskill.models import PlackettLuce

from bot.rooms.result import Finish
from bot.rooms.room import Room
from bot.rooms.stats import Stats

_MODEL = PlackettLuce()
_NEWCOMER = Stats(0)

Entry = tuple[Stats, Finish]


def after_match(room: Room, players: list[Stats]) -> list[Stats]:
    """`players` has the stats of each person whose result is counted, in the same order."""
    assert room.result is not None
    if room.result.level:
        return players
    entries = [each for each in zip(players, room.result.counted, strict=True) if not each[1].late]
    # Someone who went out and was then forgotten keeps that place, as a newcomer.
    nameless = [
        (_NEWCOMER, each)
        for each in room.result.finishes
        if each.person is None and each.how == "kept place" and not each.uncounted
    ]
    after = rated(
        [stats for stats, _ in entries + nameless],
        [finish for _, finish in entries + nameless],
        max(room.forgotten - len(nameless), 0),
        room.teams,
        len(room.seats) // room.teams if room.teams else 1,
    )
    changed = {stats.person: stats for stats in after}
    return [changed.get(stats.person, stats) for stats in players]


def rated(
    players: list[Stats], finished: list[Finish], forgotten: int = 0, teams: int = 0, size: int = 1
) -> list[Stats]:
    """Rating needs people on two sides, one of whom stayed. Teams have `size` seats each.

    The `forgotten` count as newcomers who came last. Their teams are not known, so they make a
    side only where no rival team is left.
    """
    sides: dict[int, list[Entry]] = {}
    keys = [finish.seat % teams if teams else n for n, finish in enumerate(finished)]
    for key, stats, finish in zip(keys, players, finished, strict=True):
        sides.setdefault(key, []).append((stats, finish))
    if teams:
        forgotten = min(forgotten, len(sides) == 1)
    if len(sides) + forgotten < 2 or all(finish.how == "left" for finish in finished):
        return players
    last = max(finish.place for finish in finished) + 1

    def after(key: int, stats: Stats, finish: Finish) -> Stats:
        """Each person is rated at their own place, which for a leaver is not their team's."""
        partners = [each for each, it in sides[key] if it.seat != finish.seat and it.how != "left"]
        rivals = [_as_it_ended(side) for other, side in sides.items() if other != key]
        ranked = [([stats, *partners], finish.place), *rivals, *[([_NEWCOMER], last)] * forgotten]
        # A newcomer stands in for each house player, or a team of fewer people would seem weaker.
        filled = [[*side, *[_NEWCOMER] * size][:size] for side, _ in ranked]
        skill = _MODEL.rate(
            [[_MODEL.rating(each.mu, each.sigma) for each in side] for side in filled],
            ranks=[place for _, place in ranked],
        )[0][0]
        return _with_skill(stats, finish, skill.mu, skill.sigma)

    return list(map(after, keys, players, finished))


def _as_it_ended(side: list[Entry]) -> tuple[list[Stats], int]:
    """Returns a side's people and its place, by those who stayed if anyone did."""
    members = [entry for entry in side if entry[1].how == "stayed"] or side
    return [stats for stats, _ in members], min(finish.place for _, finish in members)


def _with_skill(stats: Stats, finish: Finish, mu: float, sigma: float) -> Stats:
    stats = stats._replace(
        rated_matches=stats.rated_matches + 1, rated_wins=stats.rated_wins + finish.won
    )
    changed = stats._replace(mu=mu, sigma=sigma)
    allowed = finish.may_gain if changed.rating > stats.rating else finish.may_lose
    return changed if allowed else stats
