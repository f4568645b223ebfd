"""Teams win or lose together. Seats take turns by team, so pairs sit opposite."""

from cards.rules.rule import HouseRule

TEAMS = HouseRule(
    "teams", lambda effects, teams: effects._replace(teams=teams), values=range(2, 6), usual=2
)
