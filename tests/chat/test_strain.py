"""What an overloaded bot gives up, and what it does not."""

from bot.chat.messages.pictures.ration import STRAINED_PICTURES_A_SECOND
from bot.load import LAG_LIMITS, Strain

BLUES = "B1 B1 B2 B2 B3 B3 B4 B4 R1 R2"


def strain(hall, level):
    hall.load.lag = LAG_LIMITS[level] * 1.01


async def test_pictures_are_rationed_first_and_the_text_keeps_up(hall):
    ana, ben = await hall.deal(BLUES, "B5 B5 B6 B6 B8 B8 B9 B9 G1 G2", top="B7")
    strain(hall, Strain.FEWER_PICTURES)
    drawn = 0
    for name, person in [("Ana", ana), ("Ben", ben)] * 7:
        await person.take_turn()
        drawn += len(ana.table.pictures)
        assert f"{name} to play" not in ana.table
    assert 0 < drawn <= STRAINED_PICTURES_A_SECOND < 14
    other = hall.server.create_text_channel("other")
    assert "Cy (host)" in await hall.person("Cy", other).type("ocho")


async def test_new_rooms_are_refused_last_while_running_tables_go_on(hall):
    (ana,) = await hall.deal(BLUES, "B5 B6 G1", top="B7", house=1, level="hard")
    strain(hall, Strain.NO_NEW_ROOMS)
    other = hall.server.create_text_channel("other")
    assert "too busy" in await hall.person("Cy", other).type("ocho")
    await ana.take_turn()
    await hall.wait(1.1)
    assert ana.hand.lit and (await hall.room()).table_view().counts == (9, 2)
