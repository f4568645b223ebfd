"""Giving up a seat, being made to, and whether there is a way back."""

from collections import Counter

import pytest

from bot.rooms.refusals import Why
from tests.rooms.stories import HOME, after, cases, dealt, line, lobby, person, refusal, sitters

LOBBY = lobby("Ana Ben Cy")
MATCH = dealt(Ana="B1", Ben="G2", Cy="G3")
VOTED_OUT = "Ana proposes to remove Ben, Cy agrees"

GONE = {
    "a lobby closes up": (LOBBY, "Ben leaves", "Ana Cy", ""),
    "the host frees a seat": (LOBBY, "Ana unseats Ben", "Ana Cy", ""),
    "the house takes over in a match": (MATCH, "Ben leaves", "Ana house Cy", ""),
    "the house takes over after a kick": (MATCH, "Ben is kicked", "Ana house Cy", ""),
    "the house takes over for someone forgotten": (MATCH, "Ben is forgotten", "Ana house Cy", ""),
    "the line can be left": (MATCH, "Di joins, Eve joins, Di leaves", "Ana Ben Cy", "Eve"),
    "a kick reaches the line": (MATCH, "Di joins, Di is kicked", "Ana Ben Cy", ""),
    "being forgotten reaches the line": (MATCH, "Di joins, Di is forgotten", "Ana Ben Cy", ""),
}

COMING_BACK = {
    "after leaving": (MATCH, "Ben leaves", None),
    "after the host freed the seat": (LOBBY, "Ana unseats Ben", None),
    "after a ban, which is the server's to enforce": (MATCH, "Ben is banned", None),
    "after a kick from the lobby": (LOBBY, "Ben is kicked", Why.KICKED),
    "after a kick from the match": (MATCH, "Ben is kicked", Why.KICKED),
    "after a kick that came once they had left": (MATCH, "Ben leaves, Ben is kicked", Why.KICKED),
    "after a kick and being forgotten": (MATCH, "Ben is kicked, Ben is forgotten", Why.KICKED),
    "after a vote": (MATCH, VOTED_OUT, Why.VOTED_OUT),
    "after a vote and a ban": (MATCH, f"{VOTED_OUT}, Ben is banned", Why.VOTED_OUT),
}

REFUSED = {
    "a tap on Leave that crosses the deal": (
        LOBBY, "Ana starts, Ben leaves the lobby", Why.LEAVE_BY_MENU,
    ),
    "freeing a seat, by anyone but the host": (LOBBY, "Ben unseats Cy", Why.NOT_HOST),
    "freeing a seat after the deal": (MATCH, "Ana unseats Ben", Why.ALREADY_DEALT),
    "kicking a stranger": (MATCH, "Di is kicked", Why.NOT_SEATED_HERE),
    "leaving twice": (MATCH, "Ben leaves, Ben leaves", Why.LEFT),
}  # fmt: skip

HOSTS = {
    "it passes on from a leaver in the lobby": (LOBBY, "Ana leaves", "Ben"),
    "it passes on from a leaver in a match": (MATCH, "Ana leaves", "Ben"),
    "it passes on from someone away": (MATCH, "Ana is away", "Ben"),
    "it passes over someone away": (MATCH, "Ben is away, Ana leaves", "Cy"),
    "it is not given back": (MATCH, "Ana leaves, Ana joins", "Ben"),
}

SITUATIONS = {
    "on turn": ("", "Ana"),
    "off turn": ("", "Cy"),
    "after a draw": ("Ana plays B1, Ben draws", "Ben"),
    "after a reverse": ("Ana plays Brev", "Cy"),
    "facing a stack": ("Ana plays B+2", "Ben"),
}


@cases("room, story, seated, waiting", GONE)
def test_someone_who_goes_leaves_the_others_in_their_order(room, story, seated, waiting):
    room = after(room, story)
    assert (sitters(room), line(room)) == (seated, waiting)


@cases("room, story, why", COMING_BACK)
def test_only_a_kick_or_a_vote_bars_the_way_back(room, story, why):
    assert refusal(room, f"{story}, Ben joins by code") is why


@cases("room, story, why", REFUSED)
def test_it_is_refused(room, story, why):
    assert refusal(room, story) is why


@cases("room, story, host", HOSTS)
def test_the_host_is_someone_who_is_there(room, story, host):
    room = after(room, story)
    assert room.seats[room.host].person.name == host


@pytest.mark.parametrize("how", ["leaves", "is kicked", "times out"])
@cases("story, name", SITUATIONS)
def test_play_goes_on_in_order_with_every_card_when_a_player_goes(story, name, how):
    hands = {"Ana": "B1 Brev B+2 R1", "Ben": "G+2 Y2 Y3 Y4", "Cy": "B3 G5 G6 G8"}
    room = after(dealt(rules=["stacking"], stock="B9", **hands), story)
    before, on_turn = room.match.round, room.turn == room.seat_of(person(name).id)
    if how != "times out":
        room = after(room, f"{name} {how}")
        assert room.match.round == before

    room = after(room, "1 s pass" if on_turn and how != "times out" else "60 s pass")
    now = room.match.round
    assert room.live and room.seats[room.host].person
    assert (now.turn, now.direction) != (before.turn, before.direction)
    assert Counter(sum(now.hands, now.stock + now.discards)) == Counter(room.game.deck)


def test_the_last_to_leave_closes_a_lobby():
    assert after(LOBBY, "Ana leaves, Ben leaves").live
    assert after(LOBBY, "Ana leaves, Ben leaves, Cy leaves").phase == "closed"


def test_the_last_to_leave_pauses_a_match_until_one_comes_back():
    room = after(MATCH, "Ana leaves, Ben leaves, Cy leaves")
    assert room.paused and room.match == MATCH.match
    assert after(room, "Ben joins").live


def test_a_guest_servers_moderator_ends_only_their_own_part():
    room = after(dealt(Ana="B1", Guest="G2"), "Guest moderates and ends it")
    assert room.live and (sitters(room), room.tables) == ("Ana house", (HOME,))


def test_someone_forgotten_is_counted_but_not_named():
    room = after(MATCH, "Ben is forgotten")
    assert room.forgotten == 1 and not room.departures
    assert person("Ben").id not in [event.before.person for event in room.events]


def test_someone_forgotten_who_never_held_cards_is_not_counted():
    assert after(MATCH, "Di joins, Di is forgotten").forgotten == 0
