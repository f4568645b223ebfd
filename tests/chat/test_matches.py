"""Whole matches, through slash commands and buttons alone."""

import pytest

from cards.record.reading import Reader


def replayed(text):
    reader = Reader(text)
    match, names = reader.header()
    return list(reader.steps(match))[-1].match, names


@pytest.mark.parametrize(("game", "length"), [("ocho", "2 rounds"), ("locos", "race 50")])
async def test_two_people_and_a_house_player_play_a_whole_match(hall, game, length):
    ana, ben = await hall.start(game, match=length, house=1)
    await hall.play_out(ana, ben)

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
    print(lobby, hand, ana.table, sep="\n\n")
    await hall.play_out(ana)
    print(ana.hand, ana.table, sep="\n\n")
