import pytest

from bot.demo.server import Server
from bot.demo.typed import Mistyped, read_command
from render.words import words_for
from tests.chat.hall import Hall


async def test_a_typed_command_is_read_or_its_form_is_shown(tmp_path):
    async with Hall(tmp_path / "ochos.db") as hall:
        server = Server(hall.sim)
        ana, ben, *_ = server.people

        def read(text, who=ana):
            place = {"user_id": who.id, "channel_id": server.channel.id}
            commands = hall.sim.backend.visible_commands(**place)
            return read_command(text, commands, server.mentions, words_for("en"))

        assert read(" `/Cards join K4UM57` ") == ("cards join", {"code": "K4UM57"})
        assert read("/ocho race 300 house: 0") == ("ocho", {"match": "race 300", "house": 0})
        assert read("/locos private:False") == ("locos", {"private": False})
        assert read("/cards rules Locos") == ("cards rules", {"game": "locos"})
        assert list(read("/cards-admin kick @Ben")[1].values()) == [ben]
        for wrong in ("house:99", "house:", "house:1 house:2", "private:perhaps"):
            with pytest.raises(Mistyped, match=r"/ocho \[match:…\]"):
                read(f"/ocho {wrong}")
        for wrong in (
            "/cards-admin kick",
            "/cards-admin kick Zed",
            "/cards hand: now",
            "/cards hand :",
        ):
            with pytest.raises(Mistyped):
                read(wrong)
        with pytest.raises(Mistyped, match="no such command"):
            read("/cards-admin kick Ana", ben)
