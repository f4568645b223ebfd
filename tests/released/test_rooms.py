"""After an upgrade, the buttons that a release posted carry its matches on to their end.

Starting on an old database takes a while, so each test follows several of its rooms.
"""

from tests.released.cases import FIRST, FIRST_ROOMS

pytestmark = FIRST_ROOMS


def table_or_hand(hall, label, table, hand):
    """Only the first two releases had the call and the catch on the table."""
    return table if label in hall.screens[table].buttons else hand


async def play_out(hall, *names):
    people = [hall.people[name] for name in names]
    await hall.do_without_pictures(people[0].channel)
    for person in people:
        await person.type("cards hand")
    await hall.play_out(*people)
    assert (await hall.room(people[0].channel)).match.winners


async def test_a_lobby_is_changed_by_each_of_its_controls_and_dealt(hall):
    ana, ben = hall.people["Ana"], hall.people["Ben"]

    async def seats():
        room = await hall.room(ana.channel)
        return [seat.person.name if seat.person else "house" for seat in room.seats]

    assert await seats() == ["Ana", "house", "Ben"]
    assert "You are seated" in await hall.tap("Ben", "Hand", "lobby hand")
    assert "You are seated" in await hall.tap("Ben", "Hand", "offer to a player")
    await hall.tap("Ana", "Remove house player", "lobby table")
    await hall.tap("Cy", "Join", "offer")
    assert await seats() == ["Ana", "Ben", "Cy"]
    await hall.choose("Ana", "Remove a player", "lobby table", str(ben.id))
    await hall.tap("Cy", "Leave", "lobby table")
    await hall.tap("Ana", "Add house player", "lobby table")
    await hall.tap("Cy", "Join", "lobby table")
    assert await seats() == ["Ana", "house", "Cy"]

    await hall.choose("Ana", "Match length", "lobby table", "race 550")
    await hall.choose("Ana", "House rules", "lobby table", "stacking")
    await hall.tap("Ana", "Start", "lobby table")
    room = await hall.room(ana.channel)
    assert room.phase == "playing" and str(room.options.length) == "race 550"
    assert room.options.rules.house_rules == {"stacking"}


async def test_a_lobby_is_started_from_the_hosts_hand_and_an_offer_opens_its_thread(hall):
    assert "Draw" in (await hall.tap("Ana", "Start", "lobby host's hand")).buttons
    await play_out(hall, "Ana", "Ben")

    await hall.tap("Cy", "New room in a thread", "offer")
    room = await hall.room(hall.channels["lobby"].threads[0])
    options = room.options
    assert (room.game.key, str(options.length), len(room.seats)) == ("locos", "race 200", 3)
    assert (options.level, options.code_only) == ("hard", True)
    assert options.rules.house_rules == {"stacking"}


async def test_matches_in_mid_round_go_on_from_where_they_stood(hall, release):
    di, flo, hal, jo = (hall.people[name] for name in ("Di", "Flo", "Hal", "Jo"))
    assert not hall.pings(di.channel)
    assert [table.id for table in hall.public(di.channel)] == [hall.screens["turn table"].id]
    assert "Di to play" in di.table and di.table.pictures

    assert "🟩 Green (0)" in (await hall.tap("Di", "Wild", "turn hand")).buttons
    assert (await hall.tap("Di", "Back", "suit choice")).lit == hall.screens["turn hand"].lit
    await hall.tap("Di", "Last card!", "turn hand")
    await hall.tap("Di", "🟩 Green (0)", "suit choice")
    assert "Di 1 card, called" in di.table.alt
    assert (await hall.tap("Ed", "Hand", "turn table")).lit == ["🟩 2", "🟩 3"]

    assert "🔷 9" in (await hall.tap("Flo", "Draw", "draw hand")).lit
    # Only the first release offered Keep before a card was drawn.
    stale = "Keep" if release == FIRST else "Draw"
    assert "moved on" in await hall.tap("Flo", stale, "draw hand")
    assert "Flo to play" in flo.table
    await hall.tap("Hal", "Keep", "drawn hand")
    assert "Ida to play" in hal.table
    await hall.tap(
        "Kit", "Catch", table_or_hand(hall, "Catch", "lapse table", "lapse rival's hand")
    )
    await hall.wait(5)
    assert "Kit caught Jo" in jo.table.told
    await hall.tap("Kit", "🔷 1", "lapse rival's hand")
    assert "Kit played blue 1" in jo.table.told
    await play_out(hall, "Di", "Ed")
    assert "Catches made" in await di.tap("Review", di.table)


async def test_a_ping_gives_the_hand_and_calls_and_catches_work_from_either_message(hall):
    jo = hall.people["Jo"]
    assert (await hall.tap("Di", "Hand", "ping")).lit == hall.screens["turn hand"].lit
    screen = table_or_hand(hall, "Last card!", "turn table", "turn hand")
    assert "Your call stands" in await hall.tap("Di", "Last card!", screen)
    await hall.tap("Kit", "Catch", "lapse rival's hand")
    await hall.wait(5)
    assert "Kit caught Jo" in jo.table.told


async def test_matches_between_rounds_keep_their_scores_and_go_on(hall):
    lu, tom = hall.people["Lu"], hall.people["Tom"]
    await hall.tap("Nia", "Join", "between table")
    await hall.tap("Lu", "Next round", "between hand")
    room = await hall.room(lu.channel)
    assert (room.phase, room.match.totals) == ("playing", (0, 60, 20))
    await play_out(hall, "Lu", "Max", "Nia")

    await hall.tap("Tom", "Finish", "tally table")
    assert "Rematch" in tom.table.buttons and len((await hall.room(tom.channel)).sheet) == 26


async def test_between_rounds_the_table_deals_and_the_hosts_hand_finishes_too(hall):
    assert "Draw" in (await hall.tap("Max", "Next round", "between table")).buttons
    assert "Next round" in (await hall.tap("Uma", "Hand", "tally table")).buttons
    assert "Rematch" in (await hall.tap("Tom", "Finish", "tally hand")).buttons


async def test_a_paused_match_wakes_with_the_same_cards_and_is_played_out(hall):
    pia = hall.people["Pia"]
    assert (await hall.room(pia.channel)).paused
    hand = await hall.tap("Pia", "Hand", "paused table")
    posted = hall.screens["paused hand"].buttons
    controls = {"Draw", "Keep", "Hint", "Resume"}
    assert [b for b in hand.buttons if b not in controls] == [
        b for b in posted if b not in controls
    ]
    assert hand.lit == hall.screens["paused hand"].lit and "Paused" not in pia.table
    await play_out(hall, "Pia")


async def test_no_button_that_was_posted_has_become_unknown(hall):
    """An outsider taps, so that few taps change anything and each reaches its own handler."""
    stranger = hall.person("Stranger", hall.channels["office"])
    message = hall.screens["reset"].message

    async def answer(custom_id):
        (result,) = await hall.sim.tap([(stranger.actor, message, custom_id)])
        shown = hall.answer(result)
        return shown and shown.text

    unknown = await answer("1::0:o:dance")
    buttons = [button for screen in hall.screens.values() for button in screen.buttons.values()]
    for custom_id in dict.fromkeys(button["custom_id"] for button in buttons):
        assert await answer(custom_id) != unknown, custom_id
