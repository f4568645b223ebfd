"""A match's seed fixes its cards, and stays secret."""

import json
from random import Random

import pytest

from bot.rooms import playing, rematch
from bot.rooms.opening import Opening
from bot.rooms.options import Options
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.rooms.view import Views
from bot.store.snapshot import Snapshot
from cards.events import Reshuffled
from cards.games import GAMES
from cards.house import choose
from cards.length import Length
from cards.rules import Rules

SEED = "a secret for this test"
PEOPLE = tuple(Person(number, f"Player {number}", Place(1, 2)) for number in range(1, 7))


def started(seed, elsewhere=0, game="locos"):
    """A full table leaves a short stock. `elsewhere` seeds all chance that is not the match's."""
    moment = Moment(0, Random(elsewhere))
    options = Options(Rules(GAMES[game]), Length("rounds", 3))
    friends = PEOPLE[1 : GAMES[game].max_seats]
    lobby = Opening(options, friends=friends).room(PEOPLE[0], moment)
    return playing.start(lobby._replace(seed=seed), PEOPLE[0], options, moment)


def played(room, elsewhere=0):
    """Every state of the match. The players choose in the same way each time."""
    moment, players = Moment(0, Random(elsewhere)), Random(0)
    rooms = [room]
    while not room.ended:
        if room.turn is None:
            room = playing.deal_next(room, moment)
        else:
            move = choose(room.seat_view(room.turn), "easy", players)
            room = playing.take_turn(room, room.turn, move, moment)
        rooms.append(room)
    return rooms


def reshuffled(rooms):
    return any(Reshuffled() in room.history for room in rooms)


@pytest.mark.parametrize(
    ("game", "leader", "hand", "top"),
    [("ocho", 3, "R0 G7 R1 B9 R+2 R7 B4", "Y6"), ("locos", 5, "AC 2C AH 2D 6D 8C 9H", "KC")],
)
def test_a_seed_deals_the_same_cards_in_every_python(game, leader, hand, top):
    round = started(SEED, game=game).match.round
    assert round.turn == leader
    assert " ".join(card.code for card in round.hands[0]) == hand
    assert round.discards[-1].code == top


def test_the_seed_alone_fixes_every_deal_and_reshuffle():
    one, other = (played(started(SEED, elsewhere), elsewhere) for elsewhere in (1, 2))
    assert reshuffled(one)
    assert one[-1].unsaved == other[-1].unsaved


def test_each_round_is_dealt_other_cards():
    deals = [room.match.round.hands for room in played(started(SEED)) if not room.history]
    assert len(set(deals)) == len(deals) == 3


def test_each_match_and_its_rematch_get_seeds_of_their_own():
    first, second = started("", 1), started("", 2)
    moment = Moment(0, Random(3))
    lobby = rematch.rematch(playing.end(first, moment), PEOPLE[0], moment)
    again = playing.start(lobby, PEOPLE[0], lobby.options, moment)
    rooms = first, second, again
    assert len({room.seed for room in rooms} - {""}) == 3
    assert len({room.match.round.hands for room in rooms}) == 3


def test_the_seed_is_in_no_view_and_no_record():
    rooms = played(started(SEED))
    assert SEED in repr(rooms[-1])
    assert SEED not in "\n".join(rooms[-1].unsaved)
    for room in (*rooms[::20], rooms[-1]):
        views = Views(room)
        assert SEED not in repr([views.public, views.of(PEOPLE[0].id), views.of(99)])


def test_an_error_in_a_stored_room_does_not_quote_the_seed():
    with pytest.raises(ValueError, match="validation error") as error:
        Snapshot.model_validate_json(json.dumps({"seed": SEED}))
    assert SEED not in str(error.value)


def read_back(room, **options):
    snapshot = Snapshot.model_validate_json(Snapshot.of(room, []).model_dump_json(**options))
    return snapshot.fill(room._replace(match=None, seed="stale"), {}, room.unsaved[room.dealt_at :])


def test_a_stored_room_keeps_its_seed():
    assert read_back(started(SEED)).seed == SEED


def test_a_stored_room_without_a_seed_goes_on_with_fresh_chance():
    room = read_back(started(SEED), exclude={"seed"})
    one, other = played(room, 1), played(room, 2)
    assert reshuffled(one)
    assert len(one[-1].sheet) == 3
    assert one[-1].unsaved != other[-1].unsaved
