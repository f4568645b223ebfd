import re


def test_four_tabs_sign_up_and_play_at_a_tournaments_table(new_tab):
    tabs = [new_tab() for _ in range(4)]
    ana = tabs[0]
    ana.type("/cards-admin tournament game:ocho legs:1")
    boards = [tab.messages.filter(has_text="Ocho tournament").last for tab in tabs]
    for tab, board in zip(tabs, boards, strict=True):
        tab.tap("Join", board)
    ana.tap("Start", boards[0])

    for tab in tabs:
        tab.tap("Hand", tab.table.filter(has_text="Leg 1 of 1").filter(has_text="to play"))
    leader = next(tab for tab in tabs if tab.take_turn())
    while leader.take_turn():  # A wild card, or a drawn one, takes a second tap.
        pass
    for tab in tabs:
        tab.hand.get_by_text(re.compile("played|drew|skipped")).first.wait_for()
