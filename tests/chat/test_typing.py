"""Codes and lengths, as people type and paste them."""

import pytest

from bot.rooms.codes import read_code
from render.words import LANGUAGES, words_for

INVITATION = "Code `{code}`: friends anywhere can type `/cards join {code}`"


@pytest.mark.parametrize("code", ["K4UM57", "KXUMBZ"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_code_is_found_in_an_invitation_among_names_that_look_like_codes(language, code):
    invitation = words_for(language)(INVITATION, code=code)
    for text in (invitation, invitation.replace("`", ""), f"Marcus, Anna23\n{invitation}\nStart"):
        assert read_code(text) == code
    for text in ("join {}", "código: {}", "Its code is `{}`.", "__{}__"):
        assert read_code(text.format(code.lower())) == code


@pytest.mark.parametrize("typed", ["", "join", "join k4um5", "k4um577", "ask Marcus", "K4UM5O"])
def test_no_code_is_made_up(typed):
    assert read_code(typed) is None


async def test_the_whole_lobby_pasted_as_a_code_seats_someone(hall):
    (ana,) = await hall.seat(names=["Marcus"])
    await hall.person("Ben").type("cards join", code=ana.table.text)
    assert len((await hall.room()).people) == 2


@pytest.mark.parametrize("typed", ["race 3000", "0", "race to 5", "soon", "x" * 200])
async def test_enter_on_what_is_no_length_gives_the_hint(hall, typed):
    ana = hall.person("Ana")
    (offered,) = await ana.actor.autocomplete(hall.channel, "ocho", "match", typed)
    assert "1 to 20" in offered["name"]
    assert "1 to 20" in await ana.type("ocho", match=offered["value"]) and not hall.public()
