"""Whole matches, through slash commands and buttons alone."""

import re

import pytest

from cards.record.reading import RecordReader
from render.terms import card_name, card_text
from render.words import words_for


def replayed(text):
    reader = RecordReader(text)
    match, names = reader.header()
    return list(reader.steps(match))[-1].match, names


async def no_hand_is_public(hall):
    room, say = await hall.room(), words_for("en")
    if room.phase != "playing":
        return
    seen = {*room.match.round.discards, *(getattr(event, "card", None) for event in room.history)}
    seen |= {card for cards in room.cut for card in cards.values()}
    hidden = {card for hand in room.match.round.hands for card in hand if card.suit} - seen
    for shown in hall.public():
        assert shown.kinds <= {"t", "p"} and ":play" not in str(shown.parts)
        words = " ".join([shown.text, *(picture["description"] for picture in shown.pictures)])
        for card in hidden:
            for name in (card_text(card, say), card_name(card, say)):
                assert not re.search(rf"(?<!\w){re.escape(name)}(?!\w)", words)


@pytest.mark.parametrize(("game", "length"), [("ocho", "2 rounds"), ("locos", "race 50")])
async def test_two_people_and_a_house_player_play_a_whole_match(hall, game, length):
    ana, ben = await hall.start(game, match=length, house=1)
    await hall.play_out(ana, ben, check=no_hand_is_public)

    room = await hall.room()
    assert room.match.over and room.match.scored >= 1
    assert len(hall.public()) == 1
    assert "the match" in ana.table or "share the win" in ana.table
    assert len(ana.hands) == len(ben.hands) == 1

    await ana.type("cards record")
    (file,) = ana.channel.history(viewer=ana.actor)[-1].attachments
    match, names = replayed((await file.read()).decode())
    assert match.totals == room.match.totals
    assert (names[0], names[2]) == ("Ana", "Ben")


async def test_a_host_alone_is_playing_after_one_command_and_one_tap(hall):
    ana = hall.person("Ana")
    lobby = await ana.type("ocho")
    assert "Start alone" in lobby and lobby.pictures

    hand = await ana.tap("Start")
    assert hand.private and "On the pile" in hand
    assert len((await hall.room()).seats) == 4
    await hall.play_out(ana)
    assert "wins the match" in ana.table and "of 4" in ana.hand
