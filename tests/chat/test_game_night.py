"""The evening around a tournament: its time, its check-in, its role and its results."""

import re

import discord

from bot.chat.messages.retrying import BLOCKED_FOR
from bot.rooms.preferences import Preferences
from bot.rooms.seat import Person
from bot.tournaments.commands import Join
from tests.chat.night import sign_up

HOUR, WEEK = 3600, 7 * 24 * 3600


def callouts(hall):
    return [shown for shown in hall.public() if shown.message.content and shown.buttons]


async def manage(night):
    return await night.organiser.tap("Manage", night.board)


async def move_start(night, typed):
    controls, organiser = await manage(night), night.organiser
    button = controls.buttons["Move the start"]["custom_id"]
    (asked,) = await night.hall.sim.tap([(organiser.actor, controls.message, button)])
    await organiser.actor.submit_modal(asked, {"line": typed})
    return organiser.private[-1]


async def test_check_in_brings_the_sign_up_down_and_deals_in_those_who_are_here(hall):
    night = await sign_up(hall, 6, start="in 1 hour")
    chat = await night.organiser.actor.send(hall.channel, "See you later")
    await hall.wait(45 * 60 + 1)
    await hall.restart()
    (ping,) = callouts(hall)
    assert chat.id < night.board.id < ping.id and "I'm here" in night.board.buttons
    assert set(ping.message.ping_user_ids) == {person.id for person in night.people}
    for person in night.people[:4]:
        assert "checked in" in await person.tap("I'm here", ping)
    assert "Checked in: 4 of 6" in night.board
    await hall.wait(15 * 60)
    (thread,) = night.threads
    assert len((await hall.room(thread)).people) == 4 and not callouts(hall)
    assert "Leg 1 of 2" in hall.table(thread) and "P4" not in night.board
    assert "from the next leg" in await night.people[4].tap("Join", night.board)


async def test_with_too_few_here_it_says_so_and_waits_before_it_is_called_off(hall):
    night = await sign_up(hall, 4, start="in 20 minutes")
    await hall.wait(5 * 60 + 1)
    await night.people[0].tap("I'm here", night.board)
    await hall.wait(15 * 60)
    (ping,) = callouts(hall)
    assert "Too few are here" in ping and len(ping.message.ping_user_ids) == 4
    await hall.wait(10 * 60)
    assert "called off" in night.board and not callouts(hall)


async def test_a_hundred_entrants_are_all_reminded_and_by_dm_if_they_chose_that(hall):
    night = await sign_up(hall, 0, start="in 20 minutes")
    people, stored = [hall.person(f"P{number}") for number in range(100)], await night.stored()
    await hall.store.people.set_preferences(people[0].id, Preferences(dm=True))
    await hall.together(*[(person, "Join", night.board) for person in people[:10]])
    with hall.sim.as_the_bot():
        for person in people[10:]:
            await hall.service.tournaments.submit(
                stored.id, Person(person.id, "P", stored.place), Join()
            )
    await hall.wait(5 * 60 + 5)
    pinged = [who for ping in callouts(hall) for who in ping.message.ping_user_ids]
    assert sorted(pinged) == sorted(person.id for person in people[1:])
    everything = (m for each in hall.sim.backend.messages.values() for m in each.values())
    direct = [m for m in everything if m.channel_id != hall.channel.id]
    assert len(direct) == 1 and "I'm here" in direct[0].content


async def test_a_start_that_the_bot_missed_is_put_off_and_keeps_its_sign_ups(hall):
    night = await sign_up(hall, 4, start="in 1 hour")
    await hall.restart(after=8 * HOUR)
    await hall.wait(5)
    (ping,) = callouts(hall)
    assert "put off" in night.board and "put off" in ping and not night.threads
    assert night.organiser.id in ping.message.ping_user_ids
    await night.organiser.tap("Start", night.board)
    assert night.threads


async def test_start_asks_first_when_it_is_scheduled(hall):
    night = await sign_up(hall, 4, start="in 2 days")
    question = await night.organiser.tap("Start", night.board)
    assert question.private and not night.threads
    await move_start(night, "in 3 days")
    again = await night.organiser.tap("Start now", question)
    assert not night.threads
    await night.organiser.tap("Start now", again)
    assert night.threads


async def test_cancelling_asks_first_and_tells_those_who_expect_a_reminder(hall):
    night = await sign_up(hall, 2, start="in 2 days")
    question = await night.organiser.tap("Cancel the tournament", await manage(night))
    assert not (await night.stored()).ended
    await night.organiser.tap("Yes, cancel it", question)
    await hall.wait(120)
    told = hall.public()[-1]
    assert "cancelled" in told and len(told.message.ping_user_ids) == 2


async def test_a_servers_zone_is_enough_for_a_weekly_start_which_manage_can_mend(hall):
    await hall.person("Mod", moderator=True).type("cards-admin time-zone", city="Madrid")
    night = await sign_up(hall, 4, start="Friday 8pm", weekly=True)
    first = await night.stored()
    assert first.weekly.zone == "Europe/Madrid" and first.weekly.local_time.endswith("20:00:00")
    assert "Friday" in night.organiser.private[-1]

    assert "can't read" in await move_start(night, "soonish")
    await night.organiser.tap("Every week at this time", await move_start(night, "Friday 9pm"))
    (ping,) = callouts(hall)
    assert f"<t:{first.starts_at + HOUR:.0f}:F>" in ping and len(ping.message.ping_user_ids) == 4
    controls = await manage(night)
    await hall.together(*[(night.organiser, "Skip a week", controls)] * 2)
    await night.organiser.choose("Legs", "3", on=controls)
    await night.organiser.choose("Match length", "rounds 2", on=controls)
    await night.organiser.choose("House rules", "party", on=controls)
    now = await night.stored()
    assert now.starts_at == first.starts_at + HOUR + WEEK and len(now.drawn) == 4
    assert "3 legs and a final · 2 rounds" in night.board and "jump in" in night.board
    assert "organiser" in await night.people[0].choose("Legs", "1", on=controls)


async def test_results_say_where_everyone_is_and_next_week_names_the_champion(hall):
    night = await sign_up(hall, 5, legs=1, start="in 1 hour UTC", weekly=True)
    await night.organiser.tap("Start now", await night.organiser.tap("Start", night.board))
    first, _ = await night.seated()
    assert all(person.actor.user.global_name in night.board for person in night.people)
    listed = await first[0].at(hall.channel).tap("Standings", night.board)
    assert f"<#{first[0].channel.id}>" in listed.text.splitlines()[0]
    while (await hall.room(first[0].channel)).live:
        await first[hall.chance.randrange(len(first))].take_turn()
    hand = first[0].hand
    assert "in this leg" in hand and "of 5 overall" in hand and "Waiting for 1 table" in hand
    for result in (hand, first[0].table):
        assert "#1 " in await first[0].tap("Standings", result)
    assert "Tournament points" in first[0].table

    await night.play_leg()
    assert "the final, which starts" in first[0].hand
    await hall.wait(21)
    await night.play_leg()
    podium, following = night.boards[-2:]
    name = podium.text.split("🏆 ")[1].split()[0]
    assert f"#1 {name} · in the final" in podium and f"{name} is the champion" in hall.table(
        night.threads[0]
    )
    assert f"{name} is the reigning champion" in following

    (winner,) = (person for person in night.people if person.actor.user.global_name == name)
    await winner.tap("Yes, forget me", await winner.type("cards forget-me"))
    await hall.wait(2)
    assert "reigning" not in night.board
    assert "Former player is the champion" in night.boards[-2]


async def test_one_table_is_played_in_the_channel_once_that_is_free(hall):
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    hall.channel = hall.server.create_text_channel(
        "plain", overwrites={hall.server.default_role: no_threads}
    )
    night = await sign_up(hall, 4, legs=1)
    assert "four players" in night.organiser.private[-1]
    late = hall.person("Late")
    assert "one table" in night.board and "Join" not in night.board.buttons
    await late.type("locos")
    await night.organiser.tap("Start", night.board)
    assert "waiting for this channel" in night.board
    await late.type("cards leave")
    await hall.wait(5)
    assert (await hall.room()).tournament and not night.threads and "waiting" not in night.board
    assert night.board.message.id < hall.table().message.id
    for then in ("The final starts", "is the champion"):
        await night.play_leg()
        assert then in night.board
        *_, result = (shown for shown in hall.public() if "t" in shown.kinds)
        assert "#1 " in await night.people[0].tap("Standings", result)
        assert result.id in [shown.id for shown in hall.public()] and len(night.boards) == 1
        if "final" in then:
            assert "A tournament is being played here" in await late.type("locos")
        await hall.wait(21)
    assert "in the final" in night.board and "Seats" in await late.type("locos")
    assert "Points" not in night.board and not re.search(r"· \d", night.board.alt)


async def test_tables_and_their_pings_are_in_the_boards_language_whoever_sits_first(hall):
    night = await sign_up(hall, 0)
    for number in range(5):
        await hall.person(f"P{number}", locale="fr").tap("Join", night.board)
    await night.organiser.tap("Start", night.board)
    assert len(night.threads) == 2
    for thread in night.threads:
        assert "Hand" in hall.table(thread).buttons and "Hand" in hall.pings(thread)[0].buttons


async def test_a_lost_channel_or_server_frees_its_tournaments_slots(hall):
    mod, doomed = hall.person("Mod", moderator=True), hall.server.create_text_channel("doomed")
    for _ in range(5):
        await mod.at(doomed).type("cards-admin tournament", game="ocho")
    assert "5 tournaments" in await mod.type("cards-admin tournament", game="ocho")
    hall.sim.backend.delete_channel(doomed.id)
    await hall.sim.settle()
    assert "on its way" in await mod.type("cards-admin tournament", game="ocho")


async def test_the_role_is_pinged_once_by_a_sign_up_and_once_an_hour_by_lobbies(hall):
    mod, role = (
        hall.person("Mod", moderator=True),
        hall.server.create_role("Cards", mentionable=True),
    )
    (ana,) = await hall.seat(names=["Ana"])
    assert "Find players" not in ana.table.buttons
    assert "never ping everyone" in await mod.type(
        "cards-admin role", role=hall.server.default_role
    )
    await mod.type("cards-admin role", role=role)
    lobby, ben = ana.table, hall.person("Ben")
    await ben.tap("Find players", lobby)
    assert not callouts(hall)
    await hall.together(*[(ana, "Find players", lobby)] * 2)
    await hall.restart()
    assert "within the hour" in await ana.tap("Find players", lobby)
    (wanted,) = callouts(hall)
    assert "Find players" not in ana.table.buttons and "seated" in await ben.tap("Join", wanted)

    await sign_up(hall, 1)
    await hall.restart()
    pinged = [list(each.message.ping_role_ids) for each in hall.public()]
    assert list(filter(None, pinged)) == [[role.id]] * 2


async def test_a_role_that_cannot_be_notified_is_named_and_not_pinged(hall):
    silent = discord.PermissionOverwrite(mention_everyone=False)
    hall.channel = hall.server.create_text_channel(
        "quiet", overwrites={hall.server.default_role: silent}
    )
    mod, role = hall.person("Mod", moderator=True), hall.server.create_role("Cards")
    assert "cannot notify" in await mod.type("cards-admin role", role=role)
    (ana,) = await hall.seat(names=["Ana"])
    assert "cannot notify" in await ana.tap("Find players")
    assert "cannot notify" in (await sign_up(hall, 0)).organiser.private[-1] and not callouts(hall)


async def test_those_who_have_checked_in_are_told_of_a_new_time_though_a_ping_is_refused(hall):
    night = await sign_up(hall, 4, start="in 14 minutes")
    hall.sim.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=2)
    await move_start(night, "in 10 minutes")
    await hall.wait(BLOCKED_FOR + 5)
    (ping,) = callouts(hall)
    assert len(ping.message.ping_user_ids) == 4


async def test_a_lobby_in_a_thread_asks_for_players_in_its_channel_with_a_link(hall):
    role, ana = hall.server.create_role("Cards", mentionable=True), hall.person("Ana")
    await hall.person("Mod", moderator=True).type("cards-admin role", role=role)
    await ana.type("ocho", pace="slow")
    (thread,) = hall.channel.threads
    await ana.at(thread).tap("Find players")
    (wanted,) = (each for each in hall.public() if each.message.ping_role_ids)
    (link,) = wanted.buttons.values()
    assert link["url"].endswith(f"/{hall.server.id}/{thread.id}")
    assert not any(each.message.ping_role_ids for each in hall.public(thread))


async def test_next_weeks_sign_up_is_posted_after_a_long_outage(hall):
    night = await sign_up(hall, 1, start="in 20 minutes UTC", weekly=True)
    first = await night.stored()
    await hall.wait(29 * 60)
    hall.sim.inject_error("*", "/channels/*", status=503, times=None)
    await hall.wait(25 * 60)
    assert len(night.boards) == 1
    hall.sim.backend.faults.clear()
    await hall.wait(61)
    ended, following = night.boards
    assert "Join" in following.buttons and "Join" not in ended.buttons
    assert f"<t:{first.starts_at + WEEK:.0f}:F>" in following


async def test_deletions_that_fail_do_not_hold_up_the_check_in(hall):
    night = await sign_up(hall, 4, start="in 20 minutes")
    hall.sim.inject_error("DELETE", "*", status=503, times=None)
    await hall.wait(5 * 60 + 1)
    (ping,) = callouts(hall)
    assert len(night.boards) == 2 and "I'm here" in night.board.buttons
    hall.sim.backend.faults.clear()
    await hall.wait(61)
    assert len(night.boards) == 1 and [each.id for each in callouts(hall)] == [ping.id]
