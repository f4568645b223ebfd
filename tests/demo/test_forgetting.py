import pickle

from bot.demo.simulator import KEPT_MESSAGES
from tests.chat.hall import Hall


def weight(sim):
    """In bytes, all that the simulated server holds."""
    wiring = ("emit", "add_member", "subscribers")
    return len(pickle.dumps({k: v for k, v in vars(sim.backend).items() if k not in wiring}))


async def test_a_long_session_stops_growing_and_play_goes_on(tmp_path):
    async with Hall(tmp_path / "ochos.db") as hall:
        ana, ben = await hall.start()
        weights = []
        for _ in range(2):
            for _ in range(KEPT_MESSAGES):
                await ana.type("cards score")
            await hall.skip(16 * 60)
            for person in (ana, ben):
                await person.type("cards hand")
                await person.take_turn()
            await ana.type("cards table")
            hall.sim.forget()
            weights.append(weight(hall.sim))

        assert weights[1] < weights[0] * 1.1
        assert len(hall.messages()) == KEPT_MESSAGES
        assert hall.sim.backend.cdn.get(ana.table.message.attachments[0]["url"])
        assert any([await ana.take_turn(), await ben.take_turn()])


async def test_a_table_that_is_forgotten_comes_back(tmp_path):
    async with Hall(tmp_path / "ochos.db") as hall:
        ana, _ = await hall.seat()
        first = ana.table
        for _ in range(KEPT_MESSAGES):
            await ana.type("cards help")
        hall.sim.forget()
        await hall.wait(1)

        assert ana.table.id != first.id
        assert "Start" in ana.table.buttons
