"""What the first release did not have: tournaments, check-ins, dailies, votes, lines and DMs.

No deck is stacked here, so each room keeps the seed that its later deals come from.
"""

import re
from datetime import timedelta
from zoneinfo import ZoneInfo

from tests.chat.test_daily import DAY, play

SHORT = {"rules": "hand 3"}
"""Small hands leave the tests less to play."""
ZONE = "Europe/Madrid"


async def daily_post(hall):
    """Yesterday's post is up, and today's deal has been finished, so another is due tomorrow."""
    (pam,) = hall.gather("news", "Pam", server=hall.sim.create_guild("Paper"), moderator=True)
    await pam.type("cards-admin daily", channel=pam.channel)
    await play(pam)
    await hall.skip(DAY)
    await hall.wait(90)
    await play(pam)
    hall.keep("daily post", pam.table)


async def league(hall):
    """A server of their own keeps these results off the leaderboard that is already recorded."""
    hall.league = hall.sim.create_guild("League")
    (hall.organiser,) = hall.gather("desk", "Org", server=hall.league, moderator=True)
    await hall.organiser.type("cards-admin turn-time", seconds=3600)


async def daily(hall):
    """It is in the last of its three rounds, and someone is down to one card."""
    (dee,) = hall.gather("daily", "Dee", server=hall.league)
    await dee.type("cards daily")
    for _ in range(2):
        while "Next round" not in dee.hand.buttons:
            if not await dee.take_turn():
                await hall.wait(1)
        await dee.tap("Next round")
    room_id = dee.hand.buttons["Draw"]["custom_id"].split(":")[1]
    while True:
        while not dee.hand.lit:
            await hall.wait(1)
        if min((await hall.store.rooms.load(room_id)).table_view().counts) == 1:
            break
        await dee.take_turn()
    hall.keep("daily hand", dee.hand)


async def sign_up(hall, place, names, **options):
    people = hall.gather(place, *names, server=hall.league)
    organiser = hall.organiser.at(people[0].channel)
    await organiser.type("cards-admin tournament", game="ocho", **SHORT, **options)
    for person in people:
        await person.tap("Join")
    return organiser, people


async def sit_down(hall, thread, people):
    room = await hall.room(thread)
    table = [person.at(thread) for person in people if room.seat_of(person.id) is not None]
    for person in table:
        await person.tap("Hand", person.table)
    return table


async def tournament(hall):
    """In the second of two legs, one table has finished and the other has had a turn."""
    names = [f"T{number}" for number in range(5)]
    organiser, people = await sign_up(hall, "tournament", names, legs=2)
    await organiser.tap("Start")
    first, second = hall.keep_threads(organiser.channel)
    for thread in (first, second):
        await hall.play_while_live(*await sit_down(hall, thread, people))
    await hall.wait(21)
    await hall.play_while_live(*await sit_down(hall, first, people))
    table = await sit_down(hall, second, people)
    await hall.next_turn(*table)
    hall.keep("tournament board", organiser.table)
    hall.keep("tournament panel", await organiser.tap("Manage"))
    hall.keep("finished heat table", hall.table(first))
    hall.keep("heat table", hall.table(second))
    hall.keep_hands("heat", *table)


async def weekly(hall):
    """Four have signed up, and its check-in has yet to open."""
    start = hall.sim.now().astimezone(ZoneInfo(ZONE)) + timedelta(minutes=25)
    options = {"start": f"{start:%A %H:%M} {ZONE}", "weekly": True, "legs": 1}
    organiser, people = await sign_up(hall, "weekly", ["W0", "W1", "W2", "W3"], **options)
    hall.gather_at(organiser.channel, "W4")
    hall.keep("weekly board", people[0].table)


async def check_in(hall):
    """Five have been pinged to check in, and two of them have."""
    names = [f"C{number}" for number in range(5)]
    _, people = await sign_up(hall, "check-in", names, legs=1, start="in 16 minutes")
    await hall.wait(90)
    (ping,) = hall.pings(people[0].channel)
    for person in people[:2]:
        await person.tap("I'm here", ping)
    hall.keep("check-in board", people[0].table)
    hall.keep("check-in ping", ping)


async def vote(hall):
    """One of the three ayes that would remove Val has been given."""
    people = val, vic, *_ = hall.gather("vote", "Val", "Vic", "Viv", "Von", server=hall.league)
    await hall.open(people)
    await val.tap("Start")
    await hall.next_turn(*people)
    await vic.type("cards remove", player=val.actor)
    hall.keep("vote table", val.table)
    hall.keep_hands("vote", *people)


async def line(hall):
    """Two wait for the second round."""
    lea, leo, *waiting = hall.gather("line", "Lea", "Leo", "Liv", "Lou", server=hall.league)
    await hall.open([lea, leo], match="2", **SHORT)
    await lea.tap("Start")
    await hall.next_turn(lea, leo)
    for person in waiting:
        await person.tap("Join", await person.tap("Hand"))
    hall.keep("line table", lea.table)
    hall.keep_hands("line", lea, leo, *waiting)


async def slow_dm(hall):
    """The bot's DM holds one person, so the rival joins by code from another."""
    sam, sue = hall.in_dm("Sam"), hall.in_dm("Sue")
    await sam.type("ocho", pace="slow", match="2", **SHORT)
    await sue.type("cards join", code=re.findall("`([2-9A-Z]{6})`", sam.table.text)[-1])
    await sam.tap("Start")
    await hall.next_turn(sam, sue)
    hall.keep("dm table", sam.table)
    hall.keep("dm guest's table", sue.table)
    hall.keep_hands("dm", sam, sue)
