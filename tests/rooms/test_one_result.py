"""However a match ends, what any reader is shown agrees with what is counted, and stays so."""

from contextlib import suppress
from random import Random

import pytest

from bot.chat.screens.scores import sheet
from bot.rooms import commands, leaving, playing
from bot.rooms.deadlines import next_deadline, pass_deadline
from bot.rooms.refusals import Refusal
from bot.rooms.room import Moment
from bot.rooms.view import Views
from bot.tournaments.heats import outcomes_of
from cards.moves import IllegalMove
from tests.rooms.readers import SAY, World
from tests.rooms.stories import NAMES, ask, lobby, person

PEOPLE = [person(name) for name in NAMES[:6]]
RULES = ((), (), ("teams-2",), ("play-on",), ("teams-2", "play-on"), ("multiples", "teams-3"))


def happenings(room, who, other, moment):
    """Each is something that could happen next, with how often it does."""
    vote = room.vote.id if room.vote else 0

    def asking(command):
        return lambda: ask(room, who, command, moment)

    def move():
        return playing.take_turn(
            room, room.turn, moment.chance.choice(room.seat_view(room.turn).legal), moment
        )

    def wait():
        return pass_deadline(room, moment._replace(now=next_deadline(room).at))

    return [
        (move if room.turn is not None and room.live else wait, 40),
        (wait, 10),
        (asking(commands.Look()), 4),
        (asking(commands.Leave()), 2),
        (asking(commands.Join()), 3),
        (asking(commands.Propose("finish")), 2),
        (asking(commands.Propose("remove", other.id)), 2),
        (asking(commands.Agree(vote)), 30 * bool(vote)),
        (asking(commands.Disagree(vote)), 5 * bool(vote)),
        (asking(commands.Kick(other.id)), 0.3),
        (asking(commands.End()), 0.2),
        (lambda: leaving.forget(room, who.id, moment), 0.5),
    ]


def some_match(seed):
    chance = Random(seed)
    sitters = " ".join(NAMES[: chance.randint(1, 4)])
    at_a_tournament = seed % 5 == 0
    rules = chance.choice(
        [each for each in RULES if not (at_a_tournament and "teams" in str(each))]
    )
    length = chance.choice(["rounds 1", "rounds 2", "open"][: 3 - at_a_tournament])
    room = lobby(sitters, chance.choice(["ocho", "locos"]), length, [*rules, "hand-3"])
    room = playing.deal_first(room, room.options, Moment(0, chance))
    room = room._replace(tournament="night" if at_a_tournament else None)
    while not room.ended:
        options = happenings(room, *chance.sample(PEOPLE, 2), Moment(room.since, chance))
        with suppress(Refusal, IllegalMove):
            room = chance.choices(*zip(*options, strict=True))[0]()
    return room


def shown(room):
    """Returns the rows of the table and of the score sheet, and the table's heading."""
    table = World(room).table(room.home).text.splitlines()
    return table[0], table, sheet(Views(room).public, None, SAY).text.splitlines()


@pytest.mark.parametrize("seeds", [range(n, n + 150) for n in range(0, 600, 150)], ids=str)
def test_every_screen_agrees_with_what_is_counted(seeds):
    for seed in seeds:
        print("seed", seed)
        room = some_match(seed)
        heading, table, scores = shown(room)
        for who in PEOPLE:
            finish = room.result.of(who.id)
            won = finish in room.result.counted and finish.won
            hand = World(room).hand(who).text if room.seat_of(who.id) is not None else None
            assert hand is None or ("🏆" in hand) == won, hand
            named_first = any(f"{who.name} (#1)" in line for line in table)
            for lines in (table, scores):
                medal = any(line.startswith(f"🥇 {who.name}") for line in lines)
                assert medal == won or (won and named_first and not finish.named), lines
                if finish and finish.how == "stayed" and room.sheet and not won:
                    assert any(line.startswith(f"#{finish.place} {who.name}") for line in lines)
                if finish and room.sheet and (finish.uncounted or finish.how != "stayed"):
                    assert any(
                        line.startswith("-# ") and who.name in line.partition(":")[2]
                        for line in lines
                    )
            assert (who.name in heading) == bool(won and finish.named), heading
        if room.tournament:
            for seat, outcome in enumerate(outcomes_of(room.result)):
                assert not outcome.played or outcome.place == room.result.places[seat]
                assert seat not in room.result.winners or (outcome.played and outcome.place == 1)
