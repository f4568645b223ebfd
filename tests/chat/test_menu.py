"""Everything but play is done from Menu, by buttons alone."""

import logging
from random import Random

import discord
import pytest

BLUES = ("B1 B2 B3 B4 B5 R1", "B1 B2 B3 B4 B5 R2", "B6 B6 B8 B8 B9 R3", "G1 G2")
FOR_ANYONE = [
    *("Bring down", "Score", "Rules", "Help", "Notify me by DM", "Text-only hand"),
    *("Draw for me", "Ping me for games", "Hand"),
]


async def from_menu(person, label):
    return await person.tap(label, await person.tap("Menu", person.table))


async def test_it_holds_just_what_applies_to_its_reader(hall):
    ana, _ = await hall.deal(*BLUES[:2], top="B7", match="3")
    cy, di = hall.person("Cy"), hall.person("Di")
    await cy.tap("Join")
    menus = [await person.tap("Menu", person.table) for person in (ana, cy, di)]
    assert [list(menu.buttons) for menu in menus] == [
        ["Pause", "Finish", *FOR_ANYONE, "Leave"],
        [*FOR_ANYONE, "Leave the line"],
        ["Join", *FOR_ANYONE[:-1]],
    ]
    assert all(menu.private and not menu.menus for menu in menus)


async def test_a_pause_that_two_agree_to_at_once_holds_until_someone_resumes(hall):
    ana, ben, cy = await hall.deal(*BLUES[:3], top="B7")
    asked = await from_menu(ana, "Pause")
    assert "Withdraw" in asked.buttons and "For: Ana" in ana.table and "play stops" in ana.table
    await hall.together(*[(who, "Agree", who.hand) for who in (ben, cy, ben)])
    await cy.tap("Hand", cy.table)
    assert (await hall.room()).paused and all("Paused" in s for s in (ana.table, ana.hand, cy.hand))
    assert len(ana.private) == 1 and "asks" not in ana.hand

    await hall.restart()
    await ben.tap("Hand", ben.table)
    assert (await hall.room()).paused
    await ben.tap("Resume")
    assert "Ben resumed" in ana.table and "aused" not in ana.table and "Ana to play" in ana.table


async def test_the_last_round_is_shown_for_as_long_as_it_lasts(hall):
    ana, ben, cy = await hall.deal(*BLUES[:3], top="B7", match="3")
    await from_menu(ana, "Finish")
    await ben.tap("Agree")
    await cy.tap("No")
    for person in (ana, ben, cy) * 2:
        await person.take_turn()
    assert "Last round" in cy.table and "Last round" in cy.hand and "Agree" not in cy.table.buttons


async def test_a_removal_is_picked_from_the_menu_and_shows_who_is_against(hall):
    ana, ben, cy, di = await hall.deal(*BLUES, top="B7")
    await ana.choose("Remove a player", str(di.id), on=await ana.tap("Menu"))
    await di.tap("No")
    assert "Against: Di" in ana.table and "Di cannot come back" in ana.table
    await ana.tap("Withdraw")
    assert "Ana withdrew" in ben.table and "Agree" not in cy.hand.buttons


async def test_a_leaver_is_warned_of_the_line_and_then_told_what_is_true(hall):
    ana, _, cy, _ = await hall.deal("B1", *BLUES[1:], top="B7", match="3")
    await hall.person("Eve").tap("I'm next")
    warning = await from_menu(cy, "Leave")
    assert "the line gets your seat" in warning and (await hall.room()).seat_of(cy.id) == 2
    left = await cy.tap("Yes, leave", warning)
    assert "Unless you come back first" in left and list(left.buttons) == ["Join"]
    await ana.tap("🔷 1")
    await ana.tap("Next round")
    assert cy.hand.id == left.id and list(cy.hand.buttons) == ["I'm next"]
    assert "next deal" not in cy.hand and "/cards join" not in cy.hand


async def test_whoever_gives_way_at_a_rematch_is_forewarned_and_then_told(hall):
    ana, _, _, di = await hall.deal("B1", "G1", "G2", "G9", top="B7")
    await hall.person("Eve").tap("I'm next")
    await ana.tap("🔷 1")
    assert "your seat goes to the line" in di.hand and "the line" not in ana.hand
    await ana.tap("Rematch")
    await hall.restart()
    assert "among the last placed" in await di.tap("Hand", di.table)


async def test_someone_left_out_of_a_rematch_gets_a_way_in(hall):
    ana, ben = await hall.deal("B1", "G1", top="B7")
    await ana.tap("🔷 1")
    result = ben.table
    assert "leave you out" in await from_menu(ben, "Leave")
    await ana.tap("Rematch")
    assert list((await ben.tap("Rematch", result)).buttons) == ["Join"]


async def test_the_table_and_every_hand_come_down_together(hall):
    ana, ben = await hall.deal(*BLUES[:2], top="B7")
    chat = await ben.actor.send(hall.channel, "Hello")
    await from_menu(ana, "Bring down")
    (table,), (hand,) = hall.public(), ana.private
    assert chat.id < table.id < min(hand.id, ben.hand.id) and hand.lit


async def test_it_leads_to_the_rules_the_score_the_hand_in_words_and_being_forgotten(hall):
    ana, _ = await hall.deal(*BLUES[:2], top="B7", rules="stacking")
    assert "Stacking" in (rules := await from_menu(ana, "Rules")) and "Jump in" not in rules
    assert "Score sheet" in await from_menu(ana, "Score")
    assert "Usual hand" in (await from_menu(ana, "Text-only hand")).buttons
    assert "Play blue 1" in ana.hand.buttons
    help_ = await from_menu(ana, "Help")
    assert "Add Ochos to a server" in help_.buttons
    await ana.tap("Yes, forget me", await ana.tap("Forget me", help_))
    assert (await hall.room()).seat_of(ana.id) is None


async def test_a_lobby_says_whom_a_moderator_removed_and_that_one_closed_it(hall):
    (ana, ben), mod = await hall.seat(), hall.person("Mod", moderator=True)
    await mod.type("cards-admin kick", player=ana.actor)
    assert "A moderator removed Ana" in ben.table and "Ben (host)" in ben.table
    await mod.type("cards-admin ban", player=ben.actor)
    assert "A moderator closed" in ben.table and "A moderator closed" in ben.private[-1]


async def test_a_thread_is_offered_only_to_someone_who_can_have_one(hall):
    (ana,), ben = await hall.seat(names=["Ana"]), hall.person("Ben")
    assert list((await ben.type("locos")).buttons) == ["Join", "New room in a thread"]
    assert list((await ana.type("locos")).buttons) == ["Hand"]
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    shut = hall.server.create_text_channel(
        "shut", overwrites={hall.server.default_role: no_threads}
    )
    await hall.person("Cy", shut).type("ocho")
    assert list((await ben.at(shut).type("locos")).buttons) == ["Join"]


async def test_commands_know_what_someone_has_been_doing(hall):
    ana, _ = await hall.deal("5H", "KS", top="5C", game="locos", match="1")
    await ana.tap("♥️ 5")
    assert (await ana.type("cards rules")).text.startswith("## Ochos Locos")
    await hall.person("Mod", moderator=True).type("cards-admin tournament", game="ocho")
    await ana.tap("Join", hall.public()[-1])
    assert (
        "Your tournaments" in (listed := await ana.type("cards tables"))
        and "no match" not in listed
    )


@pytest.mark.parametrize("seed", range(3))
async def test_no_button_of_a_private_screen_is_refused_by_the_real_service(hall, caplog, seed):
    """`tests/rooms/test_no_false_promises.py` tries every button against the room's rules alone.

    Here the taps also pass through the service's admission checks and the server's settings.
    """
    caplog.set_level(logging.DEBUG, "bot.chat.messages.answers.replies")
    chance, mod = Random(seed), hall.person("Mod", moderator=True)
    people = [*await hall.start(names="ABC", match="2", rules="hand 3"), *map(hall.person, "DE")]
    for step in range(70):
        if step == 40:
            await mod.type("cards-admin ban", player=people[0].actor)
        who = chance.choice(people)
        shown = (
            who.hand if who.hands and chance.random() < 0.6 else await who.tap("Menu", who.table)
        )
        labels = [
            label
            for label, button in shown.buttons.items()
            if ":move:" not in button["custom_id"] or label in shown.lit
        ]
        if labels:
            await who.tap(chance.choice(labels), shown)
        await hall.wait(chance.choice([0, 0, 2, 20]))
    refusals = {each.args[0] for each in caplog.records if each.msg.startswith("Refused")}
    assert refusals <= {"TOO_MANY_VOTES", "TABLE_JUST_MOVED"}, "only a flood may be refused"


async def test_a_closed_lobby_is_closed_on_its_hands_too(hall):
    _, ben = await hall.seat()
    await hall.person("Mod", moderator=True).type("cards-admin end")
    assert "A moderator closed" in ben.private[-1] and not ben.private[-1].buttons


async def test_an_old_menus_leave_is_judged_by_the_table_as_it_is_now(hall):
    people = await hall.seat(names=("Ana", "Ben", "Cy", "Di"), match="3")
    ana, ben = people[:2]
    in_the_lobby = await ben.tap("Menu")
    await ana.tap("Start")
    assert "has started" in await ben.tap("Leave", in_the_lobby)
    before_the_line = await ben.tap("Menu", ben.table)
    await hall.person("Eve").tap("I'm next")
    assert "the line gets your seat" in await ben.tap("Leave", before_the_line)
    assert (await hall.room()).seat_of(ben.id) == 1


async def test_a_leave_that_crosses_the_rematch_does_not_claim_to_have_worked(hall):
    ana, ben = await hall.deal("B1", "G1", top="B7")
    await ana.tap("🔷 1")
    menu = await ben.tap("Menu")
    await ana.tap("Rematch")
    answer = await ben.tap("Leave", menu)
    assert "rematch has begun" in answer and "leave you out" not in answer


@pytest.mark.parametrize(
    "labels",
    [["Score"], ["Rules"], ["Rules", "Rules of Ochos Locos"], ["Help", "Forget me", "Back"]],
)
async def test_every_page_under_the_menu_leads_back_to_it_and_to_the_hand(hall, labels):
    ana, _ = await hall.deal(*BLUES[:2], top="B7")
    page = await ana.tap("Menu")
    for label in labels:
        page = await ana.tap(label, page)
    assert "Pause" in (await ana.tap("Back", page)).buttons
    hand = await ana.tap("Hand", page)
    assert hand.lit and [each.id for each in ana.private] == [hand.id]


async def test_a_second_tap_in_the_same_place_destroys_nothing(hall):
    ana, *_ = await hall.deal(*BLUES, top="B7", match="3")
    await hall.person("Eve").tap("I'm next")
    mod = hall.person("Mod", hall.server.create_text_channel("night"), moderator=True)
    await mod.type("cards-admin tournament", game="ocho")
    panel = await mod.choose("Change a setting", "season", on=await mod.type("cards-admin show"))
    for who, label, screen in (
        (ana, "Forget me", await ana.type("cards help")),
        (ana, "Forget me", await from_menu(ana, "Help")),
        (ana, "Leave", await ana.tap("Menu")),
        (mod, "Start a new season", panel),
        (mod, "Cancel the tournament", await mod.tap("Manage", mod.table)),
    ):
        question = await who.tap(label, screen)
        asked, ways_back = (
            [button["label"] for button in each.message.components[-1]["components"]]
            for each in (screen, question)
        )
        assert ways_back[asked.index(label)] == "Back" and set(ways_back) <= {"Back", "Hand"}
        assert not any("Yes" in each for each in (await who.tap("Back", question)).buttons)
    assert (await hall.room()).seat_of(ana.id) == 0 and "Join" in mod.table.buttons
