"""What a finished match does to its players' ratings."""

from openskill.models import PlackettLuce

from bot.rooms.results import Finish, Stats

_MODEL = PlackettLuce()


def rated(players: list[Stats], finished: list[Finish]) -> list[Stats]:
    """A match against the house alone is not rated."""
    if len(finished) < 2:
        return players
    teams = [[_MODEL.rating(stats.mu, stats.sigma)] for stats in players]
    skills = _MODEL.rate(teams, ranks=[finish.place for finish in finished])
    return [
        stats._replace(
            mu=skill.mu,
            sigma=skill.sigma,
            rated_matches=stats.rated_matches + 1,
            rated_wins=stats.rated_wins + finish.won,
        )
        for stats, finish, (skill,) in zip(players, finished, skills, strict=True)
    ]
