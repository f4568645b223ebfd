"""What is offered to someone whom the service has shut out, such as a barred player."""

from bot.rooms.commands import Leave, Resume
from bot.rooms.offers import Circumstances, Offers
from bot.rooms.refusals import Refusal, Why
from tests.rooms.stories import after, dealt, person

PAUSED = after(dealt(Ana="B1", Ben="G2"), "Ben proposes to pause, Ana agrees")
BARRED = Refusal(Why.BANNED_HERE)


def offers(shut_out):
    return Offers(PAUSED, [person("Ben")], Circumstances(now=0, shut_out=shut_out))


def test_a_barred_player_is_not_offered_resume():
    assert offers(shut_out=None).allows(Resume())
    assert offers(shut_out=BARRED).refusal(Resume()) is BARRED


def test_a_barred_player_may_still_leave_a_paused_match():
    assert offers(shut_out=BARRED).allows(Leave())
