import pytest

from cards.games import OCHO


def answers_since(hall, mark):
    return [request.path.split("/")[1] for request in hall.sim.http_requests[mark:]]


async def test_only_what_is_legal_now_is_lit_and_twins_share_a_button(hall):
    ana, ben = await hall.deal("B4 R2 B4 Y7 W Gskip", "G1 G2 G3", top="B7")
    assert list(ana.hand.buttons) == [
        *("Draw", "Last card!", "Catch"),
        *("🔺 2", "🟡 7", "🟩 Skip", "🔷 4 ×2", "Wild"),
    ]
    assert ana.hand.lit == ["🟡 7", "🔷 4 ×2", "Wild"]
    assert ben.hand.lit == []
    assert "Your turn" in ana.hand and ":R>" in ana.hand
    assert ana.hand.buttons["Draw"]["disabled"]
    assert list(ana.table.buttons) == ["Hand", "I'm next", "Menu"]


async def test_a_play_is_answered_by_the_first_request_and_reaches_every_screen(hall):
    ana, ben = await hall.deal("B4 R2 Y1", "B1 G2 G3", top="B7")
    mark, before = len(hall.sim.http_requests), ana.hand
    await ana.tap("🔷 4")
    assert ana.hand.id == before.id and "You played 🔷 4" in ana.hand
    assert sorted(answers_since(hall, mark)) == ["interactions", "webhooks", "webhooks"]
    assert "Ana played 🔷 4" in ben.hand and ben.hand.lit == ["🔷 1"]
    assert "Ana played blue 4" in ana.table.told and "Ben to play" in ana.table


@pytest.mark.parametrize(
    ("label", "why"),
    [
        ("🔺 2", "Match blue or the 7, or play a wild"),
        ("Wild +4", "barred while you hold a card in blue"),
        ("Draw", "must play"),
        ("Last card!", "two cards or one"),
    ],
)
async def test_an_illegal_tap_says_why_on_the_hand_and_changes_nothing(hall, label, why):
    ana, _ = await hall.deal("B4 R2 W+4", "B1 G2 G3", top="B7")
    before = await hall.room()
    await ana.tap(label)
    assert why in ana.hand and len(ana.private) == 1
    assert await hall.room() == before


async def test_a_tap_out_of_turn_names_whose_turn_it_is(hall):
    _, ben = await hall.deal("B4 R2 Y1", "B1 G2 G3", top="B7")
    assert "It is Ana's turn" in await ben.tap("🔷 1")


async def test_a_wild_asks_for_a_suit_and_plays_nothing_until_one_is_tapped(hall):
    ana, ben = await hall.deal("W G1 G5 R2", "G2 Y3 Y4", top="B7")
    before = await hall.room()
    choice = await ana.tap("Wild")
    assert choice.lit == ["🔺 Red (1)", "🟡 Yellow (0)", "🟩 Green (2)", "🔷 Blue (0)"]
    assert "Wild" in (await ana.tap("Back")).buttons
    assert await hall.room() == before
    await ana.tap("Wild")
    await ana.tap("🟩 Green (2)")
    assert "Ana played Wild and named 🟩 Green" in ben.hand and ben.hand.lit == ["🟩 2"]


async def test_a_wild_that_is_the_last_card_is_played_with_one_tap(hall):
    ana, _ = await hall.deal("W", "G2 Y3", top="B7")
    assert "You win the match" in await ana.tap("Wild")


async def test_a_drawn_card_is_shown_to_its_holder_alone_and_can_be_kept(hall):
    ana, ben = await hall.deal("R1 R2", "G2 Y3", top="B7", stock="B9")
    await ana.tap("Draw")
    assert "You drew 🔷 9" in ana.hand and ana.hand.lit == ["Keep", "🔷 9"]
    assert "Draw" not in ana.hand.buttons
    await ana.tap("Keep")
    assert "🔷 9" not in str(ben.hand.parts) + str(ben.table.parts)
    assert "Ben to play" in ben.table


async def test_a_keep_button_from_when_it_was_always_there_is_still_answered(hall):
    ana, _ = await hall.deal("B4 R2", "G2 Y3", top="B7")
    keep = ana.hand.buttons["Draw"]["custom_id"].replace("draw", "keep")
    await hall.sim.tap([(ana.actor, ana.hand.message, keep)])
    assert "just drawn" in ana.hand


@pytest.mark.parametrize("together", [True, False])
async def test_the_second_half_of_a_double_tap_plays_nothing(hall, together):
    ana, _ = await hall.deal("Bskip Bskip R1 R2", "G2 Y3", top="B7")
    tap = (ana, "🔷 Skip ×2", ana.hand)
    if together:
        await hall.together(tap, tap)
    else:
        await hall.together(tap)
        await hall.together(tap)
    assert ana.hand.lit == ["🔷 Skip"]
    assert (await hall.room()).table_view().counts == (3, 2)


async def test_two_plus_twos_and_a_plus_four_are_eight_cards_once(hall):
    ana, ben, cy, di = await hall.deal(
        "B+2 R1 R2", "G+2 Y1 Y2", "W+4 G1 G2", "W+4 Y5 Y6", top="B7", stacking=True
    )
    await ana.tap("🔷 +2")
    await ben.tap("🟩 +2")
    await cy.tap("Wild +4")
    await cy.tap("🟩 Green (2)")
    assert "to draw: 8" in di.hand and "to draw: 8" in ana.table.alt
    tap = (di, "Draw 8", di.hand)
    await hall.together(tap, tap)
    assert (await hall.room()).table_view().counts == (2, 2, 2, 11)


@pytest.mark.parametrize("size", [1, 21, 25, 26, 60])
async def test_every_legal_move_has_a_button_and_every_card_is_listed(hall, size):
    cards = [card for card in OCHO.cards.values() if card.code != "B0"][::-1]
    cards = (cards + cards[2:])[:size]
    ana, _ = await hall.deal(" ".join(card.code for card in cards), "B0", top="R9")
    legal = {move.card for move in (await hall.room()).seat_view(0).legal if move.card}
    hand = ana.hand
    assert len([label for label in hand.lit if label != "Draw"]) == len(legal) > 0
    listed = hand.text.partition("You also hold ")[2]
    named = list(hand.buttons)[3:] + (listed.split(", ") if listed else [])
    assert len(named) == len(set(cards))
    assert sum(int(name.partition("×")[2] or 1) for name in named) == size


async def test_someone_not_seated_at_a_single_round_is_offered_the_rematch(hall):
    await hall.deal("B4 R2", "B1 G2", top="B7")
    before, cy = await hall.room(), hall.person("Cy")
    answer = await cy.tap("Hand")
    assert answer.private and "no seat" in answer and list(answer.buttons) == ["I'm next"]
    assert "rematch" in answer and "next deal" not in answer
    assert "no seat" in await cy.type("cards hand")
    assert await hall.room() == before


async def test_asking_for_the_hand_again_replaces_the_old_one(hall):
    ana, _ = await hall.deal("B4 R2", "B1 G2", top="B7")
    old = ana.hand
    await ana.type("cards hand")
    assert len(ana.hands) == 1 and ana.hand.id > old.id


async def test_a_hand_whose_token_has_expired_is_revived_by_a_tap(hall):
    await hall.person("Mod", moderator=True).type("cards-admin turn-time", seconds=3600)
    ana, ben = await hall.deal("B4 R2 B5", "B1 G2 G3", top="B7")
    await hall.wait(16 * 60)
    await ana.tap("🔷 4")
    assert ben.hand.lit == [] and "Ben to play" in ben.table
    await ben.tap("Draw")
    assert ben.hand.lit == ["🔷 1"]


async def test_text_only_hands_are_in_words_with_legal_moves_first_and_new_each_turn(hall):
    ana, ben = await hall.deal("R2 Y1 B4 B5", "B1 G2 G3", top="B7")
    await ana.type("cards preferences", **{"text-only": True})
    assert list(ana.hand.buttons)[:4] == ["Play blue 4", "Play blue 5", "red 2", "yellow 1"]
    first = await ana.tap("Play blue 4")
    await ben.tap("🔷 1")
    assert len(ana.hands) == 1 and ana.hand.id > first.id
    assert "Ben played blue 1" in ana.hand and not set(ana.hand.text) & set("🔺🟡🟩🔷")


async def test_card_faces_replace_unicode_as_they_are_uploaded(hall, monkeypatch):
    monkeypatch.setattr("bot.chat.messages.emojis.PAUSE", 0)
    ana, _ = await hall.deal("R2 B4 B5", "B1 G2 G3", top="B7")

    async def gather():
        with hall.sim.as_the_bot():
            await hall.bot.card_emojis.gather(hall.bot, upload=True)

    hall.sim.inject_error("POST", "/applications/*/emojis", status=400)
    await gather()
    assert "🔺 2" in (await ana.tap("Draw")).buttons
    await gather()
    assert (await ana.tap("Draw")).buttons["2"]["emoji"]["name"] == "ocho1_R2"

    await hall.restart()
    mark = len(hall.sim.http_requests)
    await gather()
    assert [request.method for request in hall.sim.http_requests[mark:]] == ["GET"]


async def test_an_open_tally_goes_on_round_by_round_until_the_host_finishes_it(hall):
    ana, ben = await hall.deal("5H", "KS 8D", top="5C", game="locos", match="open")
    await ana.tap("♥️ 5")
    assert "Ben · 60 points · left with ♠\ufe0e K, ♦️ 8" in ben.table
    assert ben.hand.text == "**You are #2 of 2** · 60 points"
    await hall.wait(60)
    assert "Finish" not in ben.hand.buttons and "Only the host" in await ben.tap("Finish")
    assert "60" in await ben.type("cards score")
    await ana.tap("Finish")
    assert "Ana wins the match" in ben.table


async def test_the_next_round_comes_once_by_any_tap_or_by_itself(hall):
    ana, ben = await hall.deal("5H", "KS 8D", top="5C", game="locos", match="3")
    await ana.tap("♥️ 5")
    await hall.wait(20)
    assert "Round 2" in ana.table
    while "Next round" not in ana.table.buttons:
        await ana.take_turn() or await ben.take_turn()
    await hall.together((ana, "Next round", ana.hand), (ben, "Next round", ben.table))
    assert "Round 3" in ana.table and (await hall.room()).history == ()


async def test_a_rematch_starts_once_keeps_the_result_and_reuses_the_hands(hall):
    ana, ben, cy = await hall.deal("B1", "G2", "G3", top="B7", stacking=True)
    await ana.tap("🔷 1")
    await hall.together((ana, "Rematch", ana.hand), (ben, "Rematch", ben.table))
    result, table = hall.public()
    assert (
        "Ana wins the match" in result
        and "stacking" in (await hall.room()).options.rules.house_rules
        and table.id > result.id
    )
    assert all("Draw" in person.hand.buttons for person in (ana, ben, cy))


async def test_a_button_of_an_ended_match_leaves_the_new_match_untouched(hall):
    ana, ben = await hall.deal("B1", "G2", top="B7")
    old_hand, old_table = ben.hand, ben.table
    await ana.tap("🔷 1")
    await hall.start(names=("Cy", "Di"))
    before = await hall.room()
    assert "That match is over" in await ben.tap("🟩 2", old_hand)
    assert "That match is over" in await ben.tap("I'm next", old_table)
    assert await hall.room() == before


async def test_a_late_tap_on_rematch_leaves_one_hand_which_keeps_updating(hall):
    ana, ben = await hall.deal("B1", "G2", top="B7")
    await ana.tap("🔷 1")
    result = ana.table
    await ana.tap("Rematch", result)
    await ben.tap("Rematch", result)
    (before,) = ben.hands
    await ana.take_turn() or await ben.take_turn()
    assert len(ben.hands) == 1 and ben.hand.text != before.text


async def test_a_double_tap_on_hand_leaves_one_which_keeps_updating(hall):
    ana, ben = await hall.deal("B4 R2 Y1", "B1 G2 G3", top="B7")
    await hall.together(*[(ben, "Hand", ben.table)] * 2)
    await ana.tap("🔷 4")
    assert [hand.lit for hand in ben.hands] == [["🔷 1"]]
