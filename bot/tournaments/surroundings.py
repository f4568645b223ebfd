"""What bears on a tournament from outside, and the one way in which that reaches it."""

from typing import NamedTuple

from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment
from bot.rooms.server import Server
from bot.tournaments import entering, progress, scheduling
from bot.tournaments.tournament import Tournament


class Surroundings(NamedTuple):
    server: Server
    barred: frozenset[int] = frozenset()
    one_table: bool = False
    """Whether the bot cannot open threads in the tournament's channel."""

    def allows_channel(self, tournament: Tournament) -> bool:
        return not self.server.channels or tournament.place.channel in self.server.channels

    def check_admitted(self, tournament: Tournament, person: int) -> None:
        if person in self.barred:
            raise Refusal(Why.BANNED_HERE)
        if not self.allows_channel(tournament):
            raise Refusal(Why.OTHER_CHANNELS, channels=sorted(self.server.channels))


def within(tournament: Tournament, around: Surroundings, moment: Moment) -> Tournament:
    """Returns a tournament as its server's bans and settings leave it.

    A channel that is no longer allowed is given until check-in to be allowed again.
    """
    tournament = entering.without_barred(tournament, around.barred)
    due = tournament.check_in or moment.now >= (progress.deadline(tournament) or 0)
    if tournament.stage == "sign-up" and due and not around.allows_channel(tournament):
        return progress.cancel(tournament, "not allowed", moment)
    return scheduling.under(tournament, around.server)
