"""Game nights, by buttons alone."""

import discord
import pytest

from bot.store.copying import KEYS
from tests.chat.night import begun, sign_up

DAY = 24 * 3600


@pytest.mark.parametrize(("size", "tables"), [(5, [3, 2]), (14, [4, 3, 4, 3])])
async def test_one_command_runs_an_evening_to_its_champion(hall, size, tables):
    night = await begun(hall, size, legs=1)
    assert [len(hall.pings(thread)[0].message.ping_user_ids) for thread in night.threads] == tables
    assert all(f"<#{thread.id}>" in night.board for thread in night.threads)
    await night.play_leg()
    assert "The final starts" in night.board
    await hall.restart()
    await hall.wait(21)
    await night.play_leg()
    (board,) = night.boards
    (champion,) = (p for n, p in enumerate(night.people) if f"P{n} is the champion" in board)
    assert "1 tournament" in await champion.type("cards stats") and board.pictures
    await hall.wait(61)
    archived = [hall.sim.backend.channels[t.id].thread_metadata.archived for t in night.threads]
    assert archived == [True] * len(tables)


async def test_a_latecomer_is_told_when_they_play_and_a_no_show_that_they_are_out(hall):
    night = await begun(hall, 4)
    absent = night.people[0]
    assert "from the next leg" in await hall.person("Late").tap("Join", night.board)
    await night.play_leg(absent={absent.id})
    assert "P0 · 0 points · dropped out**" in await absent.tap("Standings", night.board)


async def test_abandoned_tables_hold_nothing_up(hall):
    night = await begun(hall, 5)
    await hall.wait(15 * 60)
    assert "too few players" in night.board
    assert all([(await hall.room(thread)).ended for thread in night.threads])


async def test_only_the_organiser_or_a_moderator_starts_removes_or_cancels(hall):
    night = await sign_up(hall, 3)
    assert "Start" not in night.board.buttons
    await night.organiser.tap("Join", night.board)
    assert "Only the organiser" in await night.people[0].tap("Start", night.board)
    await night.organiser.tap("Start", night.board)
    other = hall.person("Other", moderator=True)
    question = await other.tap("Cancel the tournament", await other.tap("Manage", night.board))
    await other.tap("Yes, cancel it", question)
    assert "cancelled" in night.board and (await hall.room(night.threads[0])).ended


async def test_a_time_needs_its_zone_and_a_weekly_one_stops_after_two_empty_weeks(hall):
    mod = hall.person("Mod", moderator=True)
    assert "zone" in await mod.type("cards-admin tournament", game="ocho", start="Friday 20:00")
    night = await sign_up(hall, 1, start="Friday 20:00 Europe/Madrid", weekly=True)
    first = (await night.stored()).starts_at
    await hall.restart(after=first - hall.sim.now().timestamp() + 1)
    await hall.wait(16 * 60)
    assert f"<t:{int(first + 7 * DAY)}:F>" in night.board
    await hall.restart(after=7 * DAY - 15 * 60)
    await hall.wait(11 * 60)
    assert len(night.boards) == 2 and "series has ended" in night.board


async def test_bans_apply_and_being_forgotten_reaches_a_tournament(hall):
    night = await begun(hall, 5)
    barred, private = night.people[:2]
    await night.organiser.type("cards-admin ban", player=barred.actor)
    assert "barred" in await barred.tap("Join", night.board)
    for person in (private, night.organiser):
        await person.tap("Yes, forget me", await person.type("cards forget-me"))
        for table in KEYS:
            rows = await hall.store.database.rows(f"SELECT * FROM {table}")
            assert str(person.id) not in str([tuple(row) for row in rows]), table
    assert "P1" not in night.board


@pytest.mark.parametrize("by_button", [False, True])
async def test_join_gives_a_leaver_their_seat_back_and_a_code_does_not(hall, by_button):
    night = await begun(hall, 4)
    (thread,), leaver = night.threads, night.people[0]
    await (leaver.tap("Leave", night.board) if by_button else leaver.at(thread).type("cards leave"))
    assert ("Join" in (await leaver.at(thread).tap("Hand")).buttons) != by_button
    code = (await hall.room(thread)).code
    assert "tournament" in await leaver.type("cards join", code=code)
    assert (await hall.room(thread)).seat_of(leaver.id) is None
    assert f"Your table is <#{thread.id}>" in await leaver.tap("Join", night.board)
    room = await hall.room(thread)
    assert room.seat_of(leaver.id) is not None and room.tables == (room.home,)


async def test_a_finalist_who_leaves_can_come_back_and_one_who_does_not_is_said_to_have_gone(hall):
    night = await begun(hall, 4, legs=1)
    await night.play_leg()
    await hall.wait(21)
    back, gone = night.people[:2]
    for leaver in (back, gone):
        await leaver.tap("Leave", night.board)
    await back.tap("Join", night.board)
    assert (await hall.room(night.threads[0])).seat_of(back.id) is not None
    await night.play_leg()
    (line,) = (line for line in night.board.text.splitlines() if "dropped out" in line)
    assert line.startswith("#4 P1")


async def test_someone_kicked_from_a_table_is_not_sent_back_to_it(hall):
    night = await begun(hall, 4)
    kicked = night.people[0]
    await night.organiser.at(night.threads[0]).type("cards-admin kick", player=kicked.actor)
    assert "removed" in await kicked.tap("Join", night.board)


async def test_nobody_is_ranked_before_a_result_or_promised_a_leg_that_is_not_coming(hall):
    night = await sign_up(hall, 5, legs=1)
    sign_up_board = night.board
    await night.organiser.tap("Start", night.board)
    assert "Join" not in night.board.buttons
    assert "#1 " not in night.board
    assert "#1 " not in await night.people[0].tap("Standings", night.board)
    await night.play_leg()
    assert "Tournament points" in hall.table(night.threads[0])
    (news,) = (line for line in night.board.text.splitlines() if "The final starts" in line)
    (fifth,) = (person for n, person in enumerate(night.people) if f"P{n}" not in news)
    assert "Only the final is left" in await fifth.tap("Join", sign_up_board)
    await hall.wait(21)
    assert (await hall.room(night.threads[0])).seat_of(fifth.id) is None
    assert "nothing left to play" in await fifth.tap("Join", sign_up_board)


async def test_a_sign_up_names_its_organiser_and_says_so_if_it_is_never_started(hall):
    night = await sign_up(hall, 4)
    assert f"<@{night.organiser.id}> taps" in night.board
    assert not night.board.message.ping_user_ids
    await hall.restart(after=7 * DAY)
    await hall.wait(5)
    assert "nobody started it" in night.board


async def test_a_tournament_does_not_start_in_a_channel_that_games_have_been_kept_from(hall):
    night = await sign_up(hall, 4)
    other, before = hall.server.create_text_channel("other"), night.board
    await night.organiser.type("cards-admin channels", action="allow", channel=other)
    assert "keep games to" in await night.organiser.tap("Start", before)
    assert "keep games to" in night.board and list(night.board.buttons) == ["Leave", "Manage"]
    assert not night.threads


async def test_missing_thread_permissions_are_named_when_a_sign_up_is_posted(hall):
    denied = discord.PermissionOverwrite(
        create_public_threads=False, send_messages_in_threads=False
    )
    channel = hall.server.create_text_channel("bare", overwrites={hall.server.default_role: denied})
    mod = hall.person("Mod", channel, moderator=True)
    answer = await mod.type("cards-admin tournament", game="ocho")
    assert "Create Public Threads" in answer and "Send Messages in Threads" in answer


async def test_a_removed_player_loses_their_seat_and_cannot_join_again(hall):
    night = await begun(hall, 4)
    gone, mod = night.people[0], night.organiser
    panel = await mod.tap("Manage", night.board)
    await mod.choose("Remove a player", str(gone.id), on=panel)
    assert hall.public()[-1].message.ping_user_ids == [gone.id] and "removed" in hall.public()[-1]
    assert (await hall.room(night.threads[0])).seat_of(gone.id) is None
    assert "were removed" in await gone.tap("Join", night.board) and "P0" not in night.board


async def test_a_banned_entrant_is_off_the_list_at_once(hall):
    night = await sign_up(hall, 4)
    await night.organiser.type("cards-admin ban", player=night.people[0].actor)
    assert "3 players" in night.board and "P0" not in night.board
    assert "Start" not in night.board.buttons


async def test_join_on_a_result_follows_a_ban_and_its_lifting(hall):
    night = await begun(hall, 4, legs=2)
    ((gone, *_),) = await night.seated()
    await gone.at(hall.channel).tap("Leave", night.board)
    await night.play_leg()
    assert "Join" in gone.private[-1].buttons and "/ocho" not in gone.private[-1]
    for command, offered in (("ban", False), ("unban", True)):
        await night.organiser.type(f"cards-admin {command}", player=gone.actor)
        assert ("Join" in gone.private[-1].buttons) is offered


async def test_a_tournament_that_is_called_off_keeps_its_standings(hall):
    night = await begun(hall, 4, legs=1)
    await night.play_leg()
    await night.organiser.tap(
        "Cancel the tournament", await night.organiser.tap("Manage", night.board)
    )
    await night.organiser.tap("Yes, cancel it", night.organiser.private[-1])
    assert "cancelled" in night.board and "#4" in night.board
    assert "#4" in await night.people[0].tap("Standings", night.board)


async def test_a_lock_is_told_and_lifting_it_brings_the_format_back(hall):
    night = await sign_up(hall, 1)
    before = night.board.text
    await night.organiser.type("cards-admin match", game="ocho", length="3", lock=True)
    await hall.restart()
    assert "3 rounds" in night.board and "lock has changed the format" in night.board
    await night.organiser.type("cards-admin match", game="ocho", length="3")
    assert night.board.text == before


@pytest.mark.parametrize("options", [{}, {"match": "2"}, {"match": "open"}])
async def test_a_length_that_is_locked_open_rules_tournaments_out(hall, options):
    mod = hall.person("Mod", moderator=True)
    await mod.type("cards-admin match", game="ocho", length="open", lock=True)
    assert "rules out" in await mod.type("cards-admin tournament", game="ocho", **options)


async def test_a_double_tap_on_the_board_is_answered_once(hall):
    night = await sign_up(hall, 1)
    ana = hall.person("Ana")
    for answers, label in enumerate(("Join", "Leave", "Join"), 1):
        await hall.together(*[(ana, label, night.board)] * 2)
        assert len(ana.private) == answers


async def test_a_finished_board_loses_the_name_of_someone_forgotten(hall):
    night = await begun(hall, 4, legs=1)
    for _ in range(2):
        await night.play_leg()
        await hall.wait(70)
    assert (await night.stored()).settled
    await night.people[0].tap("Yes, forget me", await night.people[0].type("cards forget-me"))
    await hall.wait(5)
    assert not any("P0" in each.told for each in (*night.boards, *hall.public(night.threads[0])))
