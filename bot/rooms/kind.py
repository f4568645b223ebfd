"""What sort of room it is. Each kind states only how it differs from a casual one."""

from typing import NamedTuple

from bot.rooms.refusals import Why


class Kind(NamedTuple):
    name: str
    not_their_choice: Why | None = None
    """Why its players do not choose who sits there, when it ends, or whether to play again."""
    no_leaving: Why | None = None
    having_left: Why = Why.LEFT
    """What someone who has left is told."""
    has_host: bool = True
    holds_tables: bool = True
    """Whether no other room may have its places while it is live."""
    belongs_to_server: bool = True
    """Whether its home's moderators and rule on guests reach it."""
    same_house_for_all: bool = False
    """Whether the house's choices follow from the seed."""
    allows_hints: bool = True
    waits_for_no_shows: bool = True
    deals_by_itself: bool = True
    """Whether the next round comes without being asked for."""

    @property
    def run_by_players(self) -> bool:
        return self.not_their_choice is None


CASUAL = Kind("casual")
DAILY = Kind(
    "daily",
    not_their_choice=Why.DAILY_TABLE,
    no_leaving=Why.DAILY_TABLE,
    holds_tables=False,
    belongs_to_server=False,
    same_house_for_all=True,
    allows_hints=False,
    deals_by_itself=False,
)
TOURNAMENT = Kind(
    "tournament",
    not_their_choice=Why.TOURNAMENT_TABLE,
    having_left=Why.LEFT_HEAT,
    has_host=False,
    allows_hints=False,
    waits_for_no_shows=False,
)
