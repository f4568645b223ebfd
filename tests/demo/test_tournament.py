import re

from playwright.sync_api import expect

from testbed.browser import PATIENCE


def test_four_tabs_play_a_tournament_to_its_podium(new_tab):
    tabs = [new_tab() for _ in range(4)]
    ana = tabs[0]
    ana.type("/cards-admin tournament game:ocho legs:1 rules:hand 3")
    board = [tab.messages.filter(has_text="Ocho tournament").last for tab in tabs]
    for tab, sign_up in zip(tabs, board, strict=True):
        tab.tap("Join", sign_up)
    ana.tap("Start", board[0])

    for leg, then in (("Leg 1 of 1", "The final starts"), ("The final", "is the champion")):
        for tab in tabs:
            table = tab.table.filter(has_text=leg).filter(has_text="to play")
            tab.tap("Hand", table)
        while not board[0].filter(has_text=then).count():
            if not any(tab.take_turn() for tab in tabs):
                ana.page.wait_for_timeout(50)
    expect(ana.messages.last).to_contain_text(
        re.compile("#1 in the final"), timeout=PATIENCE * 1000
    )
