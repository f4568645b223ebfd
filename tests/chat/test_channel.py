"""A busy channel, languages, and names."""

import pytest

HANDS = ("B1 B2 B3 B4 B5 R1", "B1 B2 B3 B4 B5 R2")


async def chatter(hall, count):
    talker = hall.person("Talker")
    for _ in range(count):
        await talker.actor.send(hall.channel, "hello")


async def test_eight_messages_bring_the_table_down_at_the_next_turn(hall):
    ana, ben = await hall.deal(*HANDS, top="B7")
    first = ana.table
    await chatter(hall, 7)
    await ana.tap("🔷 1")
    await chatter(hall, 1)
    assert ana.table.id == first.id
    await ben.tap("🔷 1")
    (table,) = hall.public()
    assert table.id > first.id and "Ben played" in table.told and table.pictures


async def test_a_buried_hand_is_sent_again_when_its_turn_comes(hall):
    ana, ben = await hall.deal(*HANDS, top="B7")
    old = ben.hand
    await chatter(hall, 8)
    await ana.tap("🔷 1")
    (hand,) = ben.hands
    assert hand.id > old.id and hand.lit


@pytest.mark.parametrize(("think", "stays"), [(2, False), (30, True)])
async def test_an_old_table_is_posted_anew_only_in_quick_play(hall, think, stays):
    await hall.person("Mod", moderator=True).type("cards-admin turn-time", seconds=86400)
    people = await hall.start(rules="hand 12")
    first = people[0].table
    await hall.wait(56 * 60)
    for person in people:
        await person.tap("Hand", person.table)
    for _ in range(12):
        player = next(person for person in people if person.hand.lit)
        step = (await hall.room()).step
        while (await hall.room()).step == step:
            await player.tap(player.hand.lit[-1])
        await hall.wait(think)
    assert (hall.table().id == first.id) is stays


async def test_the_table_command_moves_it_down_with_a_cooldown(hall):
    ana, ben = await hall.deal(*HANDS, top="B7")
    first = ana.table
    await ana.type("cards table")
    (table,) = hall.public()
    assert table.id > first.id
    assert "Try again in 15 s" in await ben.type("cards table")
    assert ana.table.id == table.id


@pytest.mark.parametrize("command", ["hand", "table", "leave", "score"])
async def test_with_no_room_a_command_says_how_to_open_one(hall, command):
    assert "`/ocho`" in await hall.person("Ana").type(f"cards {command}")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "\\@\u200beveryone"),
        ("**x**", r"\*\*x\*\*"),
        ("[a](https://example.com)", r"\[a\]\(https\:\/\/example\.com\)"),
        ("<@1> ```", "\\<\\@\u200b1\\> \\`\\`\\`"),
        ("{name}\u202e", r"\{name\}"),
        ("'); DROP TABLE rooms;--", r"\'\)\; DROP TABLE rooms\;\-\-"),
        ("שלום", "\u2068שלום\u2069"),
    ],
)
async def test_a_name_stays_plain_text_and_pings_nobody(hall, name, shown):
    people = await hall.seat(names=(name, "Ben"))
    assert f"{shown} (host)" in people[1].table
    odd, ben = await hall.deal("B1", "G2", top="B7", people=people)
    assert f"{shown} 1 card" in ben.hand
    await odd.tap("🔷 1")
    assert f"{shown} wins" in ben.table
    assert (await ben.type("cards score")).text.count("```") == 2
    assert shown in await ben.type("cards leaderboard")
    assert not ben.table.message.mention_everyone and not ben.table.message.ping_user_ids


async def test_every_picture_has_alt_text(hall):
    ana, _ = await hall.deal("B1", "G2", top="B7", match="2")
    screens = [ana.table, await ana.type("cards rules", game="locos")]
    await ana.tap("🔷 1")
    screens.append(ana.table)
    await hall.person("Mod", moderator=True).type("cards-admin end")
    screens += [ana.table, await ana.type("cards leaderboard")]
    alts = [screen.pictures[0]["description"] for screen in screens]
    assert alts[0].startswith("Ana to play. On the pile: blue 7. Ana 1 card. Ben 1 card. ")
    assert len(set(alts)) == len(alts) and all(len(alt) > 20 for alt in alts)


async def test_help_says_how_to_start_and_links_an_invitation(hall):
    ana = hall.person("Ana")
    help_ = await ana.type("cards help")
    assert (
        "`/ocho`" in help_ and "oauth2/authorize" in help_.buttons["Add Ochos to a server"]["url"]
    )
    assert "eight" in await ana.tap("Rules of Ochos Locos", await ana.type("cards rules"))
