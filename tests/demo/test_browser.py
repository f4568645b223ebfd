import re
import time

from testbed.browser import BUTTON

ROUND_OVER = "wins the match"


def shows(where, text):
    where.get_by_text(text).first.wait_for()


def offered(tab, typed):
    tab.page.locator("#channel-composer-input").fill(typed)
    shows(tab.page, "/cards rules")
    return " ".join(tab.page.get_by_role("option").all_inner_texts())


def test_two_tabs_play_a_round_and_each_sees_only_its_own_hand(new_tab):
    ana, ben = new_tab(), new_tab()
    assert "/cards-admin" in offered(ana, "/cards")
    assert "/cards-admin" not in offered(ben, "/cards")
    ben.page.keyboard.press("Escape")

    ana.type("/locos rules:hand 3")
    ana.table.locator("img[width]").wait_for()
    shows(ben.table.locator(".select-trigger"), "Race to 100")
    ana.table.locator(".select-trigger").first.click()
    ana.press(ana.table.get_by_role("option", name="Single round"))
    shows(ben.table.locator(".select-trigger"), "Single round")

    # Ben's tap edits the lobby while Ana's finger is on Start.
    ana.table.get_by_role("button", name="Start").hover()
    ana.page.mouse.down()
    ben.tap("Join")
    shows(ana.table, "Ana (host), Ben")
    ana.page.mouse.up()
    shows(ana.hand, re.compile(r"Ben \d+ cards"))
    shows(ben.hand, re.compile(r"Ana \d+ cards"))

    assert (ana.private.count(), ben.private.count()) == (1, 1)
    held = [set(tab.hand.locator(BUTTON).all_inner_texts()[3:]) for tab in (ana, ben)]
    assert all(held)
    assert held[0].isdisjoint(held[1])  # This deck has no twins.

    countdown = ana.hand.locator("time.discord-timestamp")
    first = countdown.inner_text()
    assert 0 < int(re.fullmatch(r"in (\d+) seconds", first)[1]) <= 60
    countdown.filter(has_not_text=first).wait_for()

    give_up = time.monotonic() + 600
    while not ana.table.get_by_text(ROUND_OVER).count():
        assert time.monotonic() < give_up
        if not (ana.take_turn() or ben.take_turn()):
            time.sleep(0.05)
    for tab in (ana, ben):
        shows(tab.table, ROUND_OVER)


def test_a_newcomer_is_playing_after_two_taps_and_the_house_moves_by_itself(new_tab):
    ana = new_tab()
    ana.tap("Ocho")
    ana.tap("Start")
    house_answered = ana.hand.get_by_text(re.compile(r"\b(?!You )\w+( played| drew|'s .* made)"))
    while not house_answered.count():
        house_answered.or_(ana.hand.get_by_text("Your turn")).first.wait_for()
        ana.take_turn()
    ana.table.locator("img[width]").first.wait_for()
