"""Saying no, as a code with values. `render.refusals` has the words."""

from enum import Enum, auto


class Why(Enum):
    # The room is not in a state for it.
    MATCH_OVER = auto()
    LOBBY_CLOSED = auto()
    CLOSED_BY_MODERATOR = auto()
    ENDED_LONG_AGO = auto()
    UNREADABLE = auto()
    NOT_DEALT = auto()
    ALREADY_DEALT = auto()
    NOT_OVER = auto()
    TABLE_MOVED_ON = auto()
    FINISH_BETWEEN_ROUNDS = auto()
    LEAVE_BY_MENU = auto()
    PAUSED_ELSEWHERE = auto()
    PAUSED_HERE = auto()
    NO_HOUSE_PLAYER = auto()
    NO_FREE_SEAT = auto()
    TOO_MANY_HOUSE = auto()
    REMATCH_BEGUN = auto()
    REMATCH_PLAYED = auto()
    BEATEN_TO_IT = auto()
    MOVED_ALREADY = auto()
    CALL_TOO_LATE = auto()
    CATCH_TOO_LATE = auto()
    CAUGHT_ALREADY = auto()

    # A vote cannot be held, or joined.
    VOTE_UNDER_WAY = auto()
    DEAL_WAITS = auto()
    VOTE_OVER = auto()
    VOTE_CARRIED = auto()
    VOTE_IS_ABOUT_YOU = auto()
    NOT_YOUR_VOTE = auto()
    LAST_ROUND_ALREADY = auto()
    REMOVING_YOURSELF = auto()
    TOO_FEW_TO_REMOVE = auto()
    ALREADY_PAUSED = auto()

    # The person has no seat, or cannot have one.
    KICKED = auto()
    LEFT = auto()
    NO_SEAT = auto()
    NOT_HOST = auto()
    NOT_SEATED_HERE = auto()
    CODE_ONLY = auto()
    FULL = auto()
    LINE_FULL = auto()
    IN_LINE = auto()
    VOTED_OUT = auto()
    BANNED_FROM_SEAT = auto()
    EXPELLED = auto()
    SEAT_FREED = auto()
    SEAT_PASSED_ON = auto()
    CAME_LAST = auto()
    DREW_LOTS = auto()
    NO_SUCH_TEAM = auto()
    TEAM_FULL = auto()
    TOO_MANY_FOR_TEAMS = auto()

    # A tournament says no.
    TOURNAMENT_OVER = auto()
    TOURNAMENT_BEGUN = auto()
    TOURNAMENT_FULL = auto()
    TOURNAMENT_HAS_NO_TEAMS = auto()
    LEG_NEEDS_AN_END = auto()
    LOCKED_OPEN = auto()
    ONE_TABLE_ONLY = auto()
    TOURNAMENT_TABLE = auto()
    LEFT_HEAT = auto()
    LEFT_TOURNAMENT = auto()
    REMOVED_FROM_TOURNAMENT = auto()
    NO_LEG_LEFT = auto()
    NOT_ENTERED = auto()
    NOT_AN_ENTRANT = auto()
    NOT_ORGANISER = auto()
    TOO_FEW_ENTRANTS = auto()
    TOO_MANY_TOURNAMENTS = auto()

    # The room cannot be found, or cannot be had here.
    NO_ROOM_HERE = auto()
    WRONG_CODE = auto()
    NO_FINISHED_MATCH = auto()
    CHANNEL_BUSY = auto()
    CHANNEL_LOST = auto()
    CHANNEL_KEPT = auto()
    NEWER_ROOM = auto()
    ALREADY_HOSTING = auto()
    HOSTING_FIVE = auto()

    # Moderators have decided otherwise.
    BANNED_HERE = auto()
    BANNED_THERE = auto()
    OTHER_CHANNELS = auto()
    PACE_NOT_OFFERED = auto()
    NO_GUESTS_HERE = auto()
    NO_GUESTS_THERE = auto()
    LENGTH_LOCKED = auto()
    RULES_LOCKED = auto()

    # A moderator's request cannot be met.
    OTHER_SERVERS_ROOM = auto()
    BAD_TURN_TIME = auto()
    CHANNEL_NOT_LISTED = auto()
    LAST_PACE = auto()
    LAST_CHANNEL = auto()
    NOBODY_TO_PING = auto()
    NO_GAME_PINGS = auto()

    # The daily deal, and the coach.
    DAILY_TABLE = auto()
    DAILY_TRIED = auto()
    DAILY_NOT_OVER = auto()
    NO_HINTS = auto()
    NOT_COACHED = auto()
    HINT_OFF_TURN = auto()
    NOTHING_TO_REVIEW = auto()
    NOTHING_TO_SHARE = auto()

    # It is too much, too soon.
    COACH_BUSY = auto()
    TOO_BUSY = auto()
    TOO_MANY_TABLES = auto()
    TOO_MANY_WRONG_CODES = auto()
    TOO_OFTEN = auto()
    TOO_MANY_SHARES = auto()
    JUST_PINGED = auto()
    TABLE_JUST_MOVED = auto()
    TOO_MANY_VOTES = auto()
    FALSE_CATCH = auto()


class Refusal(Exception):
    """Nothing was changed."""

    def __init__(self, why: Why, **values: object) -> None:
        super().__init__(why.name)
        self.why = why
        self.values = values
