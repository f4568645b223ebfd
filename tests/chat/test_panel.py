"""The moderators' panel."""

import pytest

from bot.chat.messages.command_links import CommandLinks
from bot.chat.messages.components import layout
from bot.chat.screens.panel import BARRED, SEASON, Panel, settings_panel
from bot.chat.screens.panel_settings import settings_of
from bot.rooms.server import Server
from render.durations import exact_duration
from render.words import LANGUAGES, words_for
from tests.chat.hall import walk


@pytest.fixture
async def mod(hall):
    return hall.person("Mod", moderator=True)


async def choose(who, prompt, *values):
    """On their latest panel, which is given back as it is afterwards."""
    panel = who.private[-1]
    (menu,) = [part for part in panel.parts if part.get("placeholder") == prompt]
    message = next(m for m in who.channel.history(viewer=who.actor) if m.id == panel.id)
    await who.actor.select(message, values, custom_id=menu["custom_id"])
    assert who.private[-1].id == panel.id
    return who.private[-1]


async def turn_to(who, setting):
    await who.type("cards-admin show")
    return await choose(who, "Change a setting", setting)


@pytest.mark.parametrize(
    ("setting", "prompt", "values", "line"),
    [
        ("locos", "Match length", ["rounds 5"], "Ochos Locos: 5 rounds"),
        ("ocho", "Lock", ["on"], "Ocho: single round, locked"),
        ("turn-time", "Turn time", ["86400"], "Turn time: 24 hours"),
        ("ocho-rules", "House rules", ["stacking", "free-draw"], "Ocho: stacking and free draw"),
        ("language", "Language", ["fr"], "Language: Français"),
        ("guests", "Guests", ["off"], "Guests: off"),
    ],
)
async def test_a_setting_is_changed_in_place_after_a_restart(
    hall, mod, setting, prompt, values, line
):
    assert line not in await turn_to(mod, setting)
    await hall.restart()
    panel = await choose(mod, prompt, *values)
    assert line in panel and line in await mod.type("cards-admin show")
    assert [c["value"] for c in panel.menus[prompt]["options"] if c["default"]] == values


async def test_a_lock_stays_on_the_panel_and_a_command_says_when_it_lifts_one(mod):
    await mod.type("cards-admin match", game="ocho", length="7", lock=True)
    assert "3 rounds, locked" in await choose(mod, "Match length", "rounds 3")
    assert "lock on Ocho is now off" in await mod.type("cards-admin match", game="ocho", length="5")
    assert "lock" not in await mod.type("cards-admin match", game="ocho", length="4")


async def test_channels_are_picked_and_none_allows_all(hall, mod):
    games = hall.server.create_text_channel("games")
    await turn_to(mod, "channels")
    assert f"Channels: {games.mention}" in await choose(mod, "Channels", games)
    assert games.mention in await hall.person("Ana").type("ocho")
    assert "Channels: all" in await choose(mod, "Channels")


def test_channels_that_the_menu_has_no_room_for_stay_allowed():
    server = Server(1, channels=frozenset(range(1, 28)))
    field = settings_of(server, words_for("en"))["channels"].fields["channels"]
    assert field.change(server, list(map(str, field.chosen[1:]))).channels == set(range(2, 28))


async def test_people_are_barred_and_let_back(hall, mod):
    ana = hall.person("Ana")
    await turn_to(mod, "barred")
    panel = await choose(mod, "Bar someone from games in this server", ana.actor)
    assert f"Barred: {ana.actor.mention}" in panel and "barred" in await ana.type("ocho")
    assert "Barred: nobody" in await choose(mod, "Let someone play here again", ana.actor)


async def test_a_new_season_is_confirmed_and_its_question_lapses_with_the_panel(hall, mod):
    panel = await turn_to(mod, "season")
    await mod.tap("Yes, start afresh", await mod.tap("Start a new season", panel))
    await hall.wait(14 * 60)
    question = await mod.tap("Start a new season", panel)
    await hall.wait(2 * 60)
    assert "lapsed" in await mod.tap("Yes, start afresh", question)
    assert "Season: 2" in await mod.type("cards-admin show")


async def test_a_panel_answers_only_to_whoever_opened_it(hall, mod):
    answer = await hall.person("Ana").tap("Start a new season", await turn_to(mod, "season"))
    assert "someone else's" in answer and not answer.buttons


async def test_a_panel_lapses_however_much_it_is_used(hall, mod):
    await mod.type("cards-admin turn-time", seconds=30)
    await hall.wait(14 * 60)
    await choose(mod, "Turn time", "45")
    await hall.wait(2 * 60)
    lapsed = await choose(mod, "Turn time", "15")
    assert "lapsed" in lapsed and not lapsed.menus
    assert "45 seconds" in await mod.type("cards-admin show")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_of_the_fullest_panel_is_within_discords_limits(language):
    say, ids = words_for(language), [10**19 + number for number in range(500)]
    server = Server(1, channels=frozenset(ids), turn_time=86399)
    for setting in (*settings_of(server, say), BARRED, SEASON):
        screen = settings_panel(server, ids, Panel(ids[0], 2**32, setting), say)
        parts = list(walk(layout(screen, CommandLinks()).to_components()))
        assert len(parts) <= 40 and len(screen.text) < 4000 and 1 <= len(screen.rows) <= 5
        for part in parts:
            assert len(part.get("custom_id", "")) <= 100 and len(part.get("placeholder", "")) <= 150
            assert len(part.get("options", part.get("default_values", ()))) <= 25


@pytest.mark.parametrize(
    ("seconds", "language", "text"),
    [(90, "en", "90 seconds"), (150, "en", "2 minutes and 30 seconds"), (86400, "es", "24 horas")],
)
def test_a_turn_time_is_never_rounded(seconds, language, text):
    assert exact_duration(seconds, words_for(language)) == text


async def test_the_role_the_daily_post_and_the_zone_have_controls_too(hall, mod):
    role = hall.server.create_role("Cards", mentionable=True)
    for setting, value, field in (("role", role, "role"), ("daily", hall.channel, "daily_channel")):
        panel = await turn_to(mod, setting)
        (picker,) = (part["custom_id"] for part in panel.parts if part["type"] in (6, 8))
        answer = await hall.sim.tap([(mod.actor, panel.message, picker)], [str(value.id)])
        assert getattr(await hall.store.servers.get(hall.server.id), field) == value.id
        await mod.tap("Switch off", hall.answer(*answer))
        assert getattr(await hall.store.servers.get(hall.server.id), field) is None
    panel = await mod.choose("Time zone", "Europe/Paris", on=await turn_to(mod, "time-zone"))
    assert "Paris, France" in panel and "Another city" in panel.buttons
