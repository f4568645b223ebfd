"""What a finished match does to its players' ratings."""

from openskill.models import PlackettLuce

from bot.rooms.result import Finish
from bot.rooms.stats import Stats

_MODEL = PlackettLuce()


def rated(
    players: list[Stats], finished: list[Finish], forgotten: int = 0, teams: int = 0, size: int = 1
) -> list[Stats]:
    """Rating needs people on two sides, one of whom stayed. Teams have `size` seats each.

    Whoever left is a side alone, and so are the `forgotten`, as newcomers who came last.
    """
    sides: dict[int, list[int]] = {}
    for number, finish in enumerate(finished):
        in_team = teams and finish.how != "left"
        sides.setdefault(finish.seat % teams if in_team else teams + number, []).append(number)
    rivals = len({finish.seat % teams for finish in finished}) if teams else len(finished)
    if rivals + forgotten < 2 or all(finish.how == "left" for finish in finished):
        return players
    places = [finished[side[0]].place for side in sides.values()]
    # A newcomer stands in for each house player, or a team of fewer people would seem weaker.
    members = [[players[number] for number in side] for side in sides.values()] + [[]] * forgotten
    filled = [[*side, *[Stats(0)] * (size - len(side))] for side in members]
    skills = _MODEL.rate(
        [[_MODEL.rating(stats.mu, stats.sigma) for stats in side] for side in filled],
        ranks=[*places, *[max(places) + 1] * forgotten],
    )
    after = list(players)
    for side, team in zip(sides.values(), skills, strict=False):
        for number, skill in zip(side, team, strict=False):
            after[number] = _with_skill(players[number], finished[number], skill.mu, skill.sigma)
    return after


def _with_skill(stats: Stats, finish: Finish, mu: float, sigma: float) -> Stats:
    stats = stats._replace(
        rated_matches=stats.rated_matches + 1, rated_wins=stats.rated_wins + finish.won
    )
    changed = stats._replace(mu=mu, sigma=sigma)
    allowed = finish.may_gain if changed.rating > stats.rating else finish.may_lose
    return changed if allowed else stats
