"""The ways to play that the welcome and `/cards help` share, and commands that can be tapped."""

import discord
import pytest

from bot.chat.messages.command_links import CommandLinks
from bot.chat.screens.names import escaped
from render.words import LANGUAGES

WAYS = ["Ocho", "Ochos Locos", "Daily deal"]


@pytest.fixture
async def welcome(hall):
    hall.sim.adds_bot_now = True
    hall.channel = hall.elsewhere()
    await hall.sim.settle()
    (welcome,) = hall.public()
    return welcome


async def test_it_pings_nobody_and_comes_once(hall, welcome):
    assert list(welcome.buttons) == [*WAYS, "Set up"]
    assert not (welcome.message.mention_everyone or welcome.message.mention_user_ids)
    await hall.restart(after=600)
    assert [shown.id for shown in hall.public()] == [welcome.id]


@pytest.mark.parametrize(("label", "game"), [("Ocho", "ocho"), ("Ochos Locos", "locos")])
async def test_a_game_is_two_taps_away_and_a_double_tap_opens_one(hall, welcome, label, game):
    ana = hall.person("Ana")
    await hall.together(*[(ana, label, welcome)] * 2)
    assert "Draw" in (await ana.tap("Start")).buttons and (await hall.room()).game.key == game
    first, _ = hall.public()
    assert first.text == welcome.text


async def test_of_two_who_tap_together_the_second_is_offered_a_seat(hall, welcome):
    answers = await hall.together(
        *((hall.person(name), "Ocho", welcome) for name in ("Ana", "Ben"))
    )
    assert [answer.private for answer in answers if "Join" in answer.buttons] == [False, True]


async def test_the_daily_deal_is_one_tap_away_and_only_moderators_set_up(hall, welcome):
    ana, mod = hall.person("Ana"), hall.person("Mod", moderator=True)
    assert "Draw" in (await ana.tap("Daily deal", welcome)).buttons
    assert not (await ana.tap("Set up", welcome)).menus
    panel = await mod.tap("Set up", welcome)
    assert panel.private and "Change a setting" in panel.menus


@pytest.mark.parametrize("denied", ["send_messages", "use_application_commands"])
async def test_no_table_is_opened_by_someone_who_could_not_type_the_command(hall, denied):
    role = hall.server.create_role("Readers")
    quiet = hall.server.create_text_channel(
        "news", overwrites={role: discord.PermissionOverwrite(**{denied: False})}
    )
    await hall.sim.settle()
    reader = hall.server.add_member(hall.sim.create_user("reader"), roles=[role])
    shown = await hall.person("Ana", quiet).type("cards help")
    (result,) = await hall.sim.tap([(reader, shown.message, shown.buttons["Ocho"]["custom_id"])])
    assert hall.answer(result).private and not hall.public(quiet)


async def test_help_opens_with_the_same_ways_before_its_list(hall):
    for person, ways in (
        (hall.person("Mod", moderator=True), [*WAYS, "Set up"]),
        (hall.person("Ana"), WAYS),
    ):
        shown = await person.type("cards help")
        _, row, listed, *_ = shown.message.components
        assert [button["label"] for button in row["components"]] == ways
        assert "</cards rules:" in listed["content"]
    await person.tap("Ocho", shown)
    assert "Start" in person.table.buttons


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_command_in_help_can_be_tapped(hall, language):
    shown = await hall.person("Ana", locale=language.replace("_", "-").replace("es", "es-ES")).type(
        "cards help"
    )
    ids = {command.name: str(command.id) for command in await hall.bot.tree.fetch_commands()}
    assert shown.commands and "`/" not in str(shown.message.components)
    assert all(ids[name.split()[0]] == id_ for name, id_ in shown.commands)


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("`/ocho` or `/cards join`", "</ocho:1> or </cards join:2>"),
        ("`/cards join K7QM2X`", "</cards join:2> `K7QM2X`"),
        ("`/cards`, `/cards dance`, `/uno`", None),
        (escaped("`/ocho`"), None),
    ],
)
def test_only_a_whole_command_in_the_bots_own_words_is_linked(text, linked):
    links = CommandLinks()
    join = {"name": "join", "type": 1}
    links.learn([{"name": "ocho", "id": "1"}, {"name": "cards", "id": "2", "options": [join]}])
    assert links.linked(text) == (linked or text)
