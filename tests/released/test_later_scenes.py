"""After an upgrade, tournaments, dailies, votes, lines and DMs go on by their posted buttons.

Each is judged by what is stored, so that a later release may word its messages as it likes.
"""

import re

import pytest

from tests.released.cases import LATER_SCENES, SECOND_ALONE, THIRD_SCENES

HOUR, DAY, WEEK = 3600, 24 * 3600, 7 * 24 * 3600


@pytest.fixture(autouse=True)
async def no_pictures(hall):
    """Every other room's clock runs too, and its table would be drawn at each move."""
    for channel in hall.channels.values():
        await hall.do_without_pictures(channel)


async def room_on(hall, screen):
    return await hall.store.rooms.load(hall.id_on(screen))


async def tournament_on(hall, screen):
    return await hall.store.tournaments.load(hall.id_on(screen))


async def rows(hall, sql, *values):
    return [tuple(row) for row in await hall.store.database.rows(sql, *values)]


def names(people):
    return [person.name for person in people]


async def play_posted_card(hall, name, screen):
    before = await room_on(hall, screen)
    await hall.tap(name, hall.screens[screen].lit[0], screen)
    assert (await room_on(hall, screen)).step == before.step + 1


async def play_round(hall, room_id, *people):
    for _ in range(2000):
        room = await hall.store.rooms.load(room_id)
        if room.phase != "playing":
            return room
        if not any([await person.take_turn() for person in people]):
            await hall.wait(1)
    raise AssertionError(f"The round is stuck:\n{people[0].hand}")


async def play_heat(hall, thread):
    room = await hall.room(thread)
    table = [hall.people[name].at(thread) for name in names(room.people)]
    for person in table:
        await person.tap("Hand", person.table)
    return await play_round(hall, room.id, *table)


async def check_champion(hall, tournament_id, final):
    """Whoever won the final holds the tournament's one title."""
    (winner,) = (final.seats[seat].person.id for seat in final.match.winners)
    titles = await rows(hall, "SELECT person FROM titles WHERE tournament = $1", tournament_id)
    assert titles == [(winner,)]


@LATER_SCENES
async def test_a_tournament_in_mid_leg_keeps_its_results_and_reaches_a_champion(hall):
    channel = hall.channels["tournament"]
    first, second = channel.threads
    before = await tournament_on(hall, "tournament board")
    played = [heat for leg in before.legs for heat in leg if heat.outcomes]
    assert (len(before.legs), len(played)) == (2, 3)

    heat = await room_on(hall, "heat table")
    await play_posted_card(hall, name := heat.seats[heat.turn].person.name, f"heat hand of {name}")
    table = [hall.people[name].at(second) for name in names(heat.people)]
    for person in table:
        await person.tap("Hand", hall.screens["heat table"])
    await play_round(hall, heat.id, *table)
    await hall.wait(21)
    final = await play_heat(hall, first)

    after = await tournament_on(hall, "tournament board")
    assert after.stage == "over" and len(final.people) == 4
    assert [heat for leg in after.legs for heat in leg][:3] == played
    await check_champion(hall, after.id, final)
    assert [thread.id for thread in channel.threads] == [first.id, second.id]
    (board,) = (shown for shown in hall.public(channel) if shown.buttons)
    assert board.id == hall.screens["tournament board"].id


@LATER_SCENES
async def test_a_weekly_tournament_starts_on_time_with_its_entrants_and_comes_round_again(hall):
    channel, board = hall.channels["weekly"], hall.screens["weekly board"]
    announced = int(re.search(r"<t:(\d+):F>", board.text)[1])
    await hall.tap("W1", "Leave", "weekly board")
    await hall.tap("W4", "Join", "weekly board")

    await hall.skip(announced - hall.sim.now().timestamp() - 15 * 60 - 1)
    await hall.wait(2)
    for name in ("W0", "W2", "W3", "W4"):
        await hall.people[name].tap("I'm here", hall.pings(channel)[-1])
    await hall.skip(14 * 60)
    await hall.wait(58)
    assert (await tournament_on(hall, "weekly board")).stage == "sign-up"
    await hall.wait(2)
    (thread,) = channel.threads
    leg = await play_heat(hall, thread)
    assert sorted(names(leg.people)) == ["W0", "W2", "W3", "W4"]
    await hall.wait(21)
    await check_champion(hall, hall.id_on("weekly board"), await play_heat(hall, thread))

    this_week = await tournament_on(hall, "weekly board")
    ((id,),) = await rows(hall, "SELECT id FROM tournaments WHERE follows = $1", this_week.id)
    await hall.people["W1"].tap("Join", hall.table(channel))
    next_week = await hall.store.tournaments.load(id)
    assert (next_week.starts_at, next_week.weekly.zone) == (announced + WEEK, "Europe/Madrid")
    assert next_week.options.rules.house_rules == {"hand-3"}
    assert names(entrant.who for entrant in next_week.entrants) == ["W1"]


@LATER_SCENES
async def test_a_daily_under_way_is_finished_and_scored_with_no_second_try(hall):
    dee, before = hall.people["Dee"], await room_on(hall, "daily hand")
    # A daily draws its table in the hand, whatever the channel allows.
    await dee.type("cards preferences", **{"text-only": True})
    await play_posted_card(hall, "Dee", "daily hand")
    after = await play_round(hall, before.id, dee)
    assert len(before.sheet) == 2 and after.sheet[:-1] == before.sheet

    again = await dee.type("cards daily")
    assert any(after.id in button["custom_id"] for button in again.buttons.values())
    scores = await rows(hall, "SELECT score, streak FROM dailies WHERE person = $1", dee.id)
    assert scores == [(sum(points[0] for points in after.sheet), 1)]
    assert await rows(hall, "SELECT room FROM players WHERE person = $1", dee.id) == [(after.id,)]


@LATER_SCENES
async def test_an_open_vote_keeps_its_aye_and_passes(hall):
    await hall.tap("Viv", "Agree", "vote hand of Viv")
    assert names((await room_on(hall, "vote table")).people) == ["Val", "Vic", "Viv", "Von"]
    await hall.tap("Von", "Agree", "vote table")
    room = await room_on(hall, "vote table")
    assert names(room.people) == ["Vic", "Viv", "Von"] and room.vote is None


@LATER_SCENES
async def test_a_line_keeps_its_order_can_be_left_and_is_seated_at_the_next_deal(hall):
    lea, leo = hall.people["Lea"], hall.people["Leo"]
    assert names((await room_on(hall, "line table")).line) == ["Liv", "Lou"]
    await hall.tap("Liv", "Leave the line", "line hand of Liv")
    for name in ("Lea", "Leo"):
        await hall.tap(name, "Hand", "line table")
    await play_round(hall, hall.id_on("line table"), lea, leo)
    await hall.wait(21)
    room = await room_on(hall, "line table")
    assert (room.phase, names(room.people), room.line) == ("playing", ["Lea", "Leo", "Lou"], ())


@LATER_SCENES
async def test_a_slow_match_in_dms_goes_on_hours_later_into_its_next_round(hall):
    sam, sue = hall.people["Sam"], hall.people["Sue"]
    before = await room_on(hall, "dm table")
    await hall.skip(5 * HOUR)
    await hall.wait(1)
    waited = await room_on(hall, "dm table")
    assert waited.live and waited.match == before.match

    name = before.seats[before.turn].person.name
    await play_posted_card(hall, name, f"dm hand of {name}")
    await hall.tap("Sam", "Hand", "dm table")
    await hall.tap("Sue", "Hand", "dm guest's table")
    await play_round(hall, before.id, sam, sue)
    await hall.wait(21)
    after = await room_on(hall, "dm table")
    assert (after.phase, len(after.sheet), after.options.pace) == ("playing", 1, "slow")
    assert [place.channel for place in after.tables] == [sam.channel.id, sue.channel.id]


@SECOND_ALONE
async def test_the_day_of_an_upgrade_keeps_its_scoring_and_later_ones_do_not(hall):
    day = (await room_on(hall, "daily hand")).options.daily.day
    days = [await hall.store.dailies.is_net(each) for each in range(day - 1, day + 3)]
    assert days[:2] == [False, False] and sorted(days[2:]) == [False, True]


@THIRD_SCENES
async def test_a_check_in_keeps_who_is_here_and_pings_nobody_again(hall):
    channel, ping = hall.channels["check-in"], hall.screens["check-in ping"]
    assert [each.id for each in hall.pings(channel)] == [ping.id]
    await hall.tap("C2", "I'm here", "check-in ping")
    await hall.tap("C3", "I'm here", "check-in board")
    await hall.wait(16 * 60)
    (thread,) = channel.threads
    assert sorted(names((await hall.room(thread)).people)) == ["C0", "C1", "C2", "C3"]
    assert not hall.pings(channel)


@THIRD_SCENES
async def test_a_daily_post_is_not_repeated_and_the_next_one_comes(hall):
    channel, pam = hall.channels["news"], hall.people["Pam"]
    await hall.wait(90)
    assert [shown.id for shown in hall.public(channel)] == [hall.screens["daily post"].id]
    await hall.skip(DAY)
    await hall.wait(90)
    _, new = hall.public(channel)
    assert "Pam" in new
    await hall.tap("Pam", "Play", "daily post")
    assert await rows(hall, "SELECT 1 FROM players WHERE person = $1 AND status = 'live'", pam.id)
