"""What a finished match does to its players' ratings."""

from openskill.models import PlackettLuce

from bot.rooms.results import Finish, Stats

_MODEL = PlackettLuce()


def rated(players: list[Stats], finished: list[Finish], forgotten: int = 0) -> list[Stats]:
    """Rating needs two people, one of whom stayed. The `forgotten` are newcomers who came last."""
    if len(finished) + forgotten < 2 or all(finish.left for finish in finished):
        return players
    teams = [[_MODEL.rating(stats.mu, stats.sigma)] for stats in players + [Stats(0)] * forgotten]
    places = [finish.place for finish in finished]
    skills = _MODEL.rate(teams, ranks=[*places, *[max(places) + 1] * forgotten])
    return [
        _with_skill(stats, finish, skill.mu, skill.sigma)
        for stats, finish, (skill,) in zip(players, finished, skills, strict=False)
    ]


def _with_skill(stats: Stats, finish: Finish, mu: float, sigma: float) -> Stats:
    stats = stats._replace(
        rated_matches=stats.rated_matches + 1, rated_wins=stats.rated_wins + finish.won
    )
    changed = stats._replace(mu=mu, sigma=sigma)
    allowed = finish.may_gain if changed.rating > stats.rating else finish.may_lose
    return changed if allowed else stats
