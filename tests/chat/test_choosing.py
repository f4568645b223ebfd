from types import SimpleNamespace

import discord
import pytest

from bot.chat.commands.request import RoomRequest
from bot.chat.commands.slash.options import rules_option
from bot.chat.screens.buttons import roomless
from cards.games import LOCOS, OCHO
from cards.length import Length
from cards.rules import SPELLINGS, Rules

FOUR = ("Ana", "Ben", "Cy", "Di")


async def played(hall):
    return " ".join((await hall.room()).options.rules.listed)


async def offered(typed, game=OCHO):
    interaction = SimpleNamespace(
        locale=discord.Locale.british_english, namespace=SimpleNamespace(game=None)
    )
    return [choice.value for choice in await rules_option(game).offered(interaction, typed)]


async def test_autocomplete_offers_presets_first_and_finishes_the_last_name():
    assert (await offered(""))[:2] == ["none", "hand-5"]
    assert (await offered("7-0, jump i")) == ["jump-in seven-zero"]
    assert (await offered("quick sta")) == ["stacking hand-5"]
    assert (await offered("hand 1")) == ["hand-10", "hand-11", "hand-12"]
    assert (await offered("party, "))[0] == "stacking jump-in seven-zero big-table"
    assert (await offered("challenge", LOCOS)) == ["challenge"]


def test_every_request_fits_a_button_with_room_to_spare_and_reads_back():
    for spellings in ([], SPELLINGS, *zip(SPELLINGS)):
        rules = Rules.of(OCHO, spellings)
        request = RoomRequest(OCHO, Length("rounds", 20), False, 9, "normal", True, rules)
        assert len(str(roomless("thread", request))) <= 90
        assert RoomRequest.read(str(request)) == request
    assert RoomRequest.read("locos,,1,2,hard,1").rules is None


async def test_typed_rules_open_a_room_and_wrong_ones_are_explained(hall):
    ana = hall.person("Ana")
    assert "no house rule “challenge”. Presets" in await ana.type("locos", rules="challenge")
    assert "`house` can be 3 at most" in await ana.type("ocho", house=4)
    assert "10 of 10" in await ana.type("ocho", rules="party", stacking=False, house=9)
    assert await played(hall) == "jump-in seven-zero big-table"
    await ana.choose("House rules", "classic", "big-table")
    assert "4 of 4" in ana.table and await played(hall) == ""


async def test_the_lobby_explains_presets_then_rules_and_asks_a_size_only_when_needed(hall):
    ana, _ = await hall.seat()
    options = ana.table.menus["House rules"]["options"]
    assert [o["label"] for o in options[:5]] == [
        "Classic",
        "Quick",
        "Party",
        "Ruthless",
        "Stacking",
    ]
    assert all(o["description"] for o in options) and len(ana.table.menus) == 2
    await ana.choose("House rules", "quick", "jump-in")
    assert await played(hall) == "jump-in hand-5"
    await ana.choose("Hand 3–12", "hand-9")
    await ana.choose("House rules", "hand", "stacking")
    assert await played(hall) == "stacking hand-9"


async def test_the_host_of_a_full_lobby_seats_the_line_in_one_tap_and_cannot_undo_it(hall):
    ana, ben, *_ = await hall.seat(names=FOUR)
    await hall.person("Eve").tap("I'm next")
    assert "host" in await ben.tap("Make it a big table")
    await ana.tap("Make it a big table")
    assert "5 of 10" in ana.table and "Make it a big table" not in ana.table.buttons
    await ana.choose("House rules", "classic")
    assert "big-table" not in [each["value"] for each in ana.table.menus["House rules"]["options"]]
    assert await played(hall) == "big-table"


async def test_locked_rules_bind_one_games_open_lobbies_and_new_rooms(hall):
    mod = hall.person("Mod", moderator=True)
    (ana,) = await hall.seat(names=["Ana"], rules="party", house=8)
    unlocked = ana.table
    await mod.type("cards-admin rules", game="ocho", rules="quick", lock=True)
    assert "4 of 4" in ana.table and await played(hall) == "hand-5"
    await hall.restart()
    assert "Ocho: hand 5, locked" in await mod.type("cards-admin show")
    assert list(ana.table.menus) == ["Match length"]
    assert "locked" in await ana.choose("House rules", "party", on=unlocked)
    ben = hall.person("Ben", hall.server.create_text_channel("more"))
    assert "locked" in await ben.type("ocho", stacking=True)
    assert "stacking" in await ben.type("locos", stacking=True)


async def test_a_lock_unseats_nobody(hall):
    ana, *_ = await hall.seat(names=(*FOUR, "Eve"), rules="party")
    await hall.person("Mod", moderator=True).type("cards-admin rules", rules="quick", lock=True)
    await ana.tap("Start")
    assert await played(hall) == "big-table hand-5" and len((await hall.room()).people) == 5


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ("none", ["2 to 4 players get 7", "barred", "draw one card", "or keep"], ["Jump in"]),
        (
            "ruthless, hand 5, big table",
            ["2 to 10 players get 5", "draw until a card does", "must play", "draws six"],
            ["barred", "or keep", "Jump in"],
        ),
    ],
)
async def test_the_rulebook_at_a_table_is_that_tables(hall, rules, said, unsaid):
    ana, _ = await hall.seat(rules=rules)
    book = await ana.type("cards rules")
    assert [text for text in (*said, *unsaid) if text in book] == said
