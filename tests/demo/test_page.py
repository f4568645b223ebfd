import re

from playwright.sync_api import expect

from testbed.browser import BUTTON, PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


def player(tab):
    return tab.page.locator("#viewer-picker option:checked")


def pick(tab, command):
    tab.page.locator("#channel-composer-input").fill(command)
    tab.page.get_by_role("option").filter(has_text=command).first.click()


def test_whole_commands_are_run_and_never_posted(new_tab):
    ana, ben = new_tab(390), new_tab(390)
    ana.type("/locos match:2 private:true")
    expect(ana.private).to_contain_text("/cards join")
    code = re.search(r"/cards join (\w{6})", ana.private.inner_text())[1]

    ben.type(f"/cards jion {code}")
    expect(ben.private.last).to_contain_text("no such command")
    ben.type(f"/cards join {code}")
    expect(ben.private.last).to_contain_text("You are seated")
    ben.type("/cards rules")
    expect(ben.private.last.locator("img[width].gallery-image")).to_be_visible()
    ben.type("hello")
    expect(ana.messages.last).to_contain_text("hello")
    expect(ana.messages.filter(has_text=code)).to_have_count(1)
    expect(ana.private).to_have_count(1)


def test_a_picked_command_and_its_menus_work_on_a_phone(new_tab):
    ana = new_tab(390)
    pick(ana, "/ocho")
    expect(ana.page.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)
    ana.page.get_by_role("option", name="match").click()
    ana.page.keyboard.type("race 300")
    expect(ana.page.locator(".command-suggestion").first).to_contain_text("300")
    ana.page.keyboard.press("Enter")
    expect(ana.table).to_contain_text(re.compile("race to 300", re.IGNORECASE))

    ana.table.locator(".select-trigger").filter(has_text="ouse rules").click()
    expect(ana.table.get_by_role("button", name="Done")).to_be_in_viewport()
    assert "SimCord" not in ana.page.locator("body").inner_text()
    ana.tap("Cancel")

    pick(ana, "/cards-admin ban")
    ana.page.keyboard.type("Flo")
    expect(ana.page.locator(".command-suggestion")).to_have_count(1)
    ana.page.keyboard.press("Enter")
    expect(ana.page.locator("button.command-mention")).to_be_focused()
    ana.page.keyboard.press("Enter")
    expect(ana.private).to_contain_text("Flo")


def test_a_spanish_browser_plays_in_spanish(new_tab):
    ana, ben = new_tab(locale="es-MX"), new_tab()
    expect(ana.messages.first).to_contain_text("servidor")
    expect(ben.messages.first).to_contain_text("simulated server")
    ana.type("/ocho house:0")
    ben.press(ben.table.locator(BUTTON).filter(has_text="Unirse"))
    ana.tap("Empezar")
    expect(ana.hand).to_contain_text(re.compile(r"termina dentro de \d+ segundos"))
    expect(ben.hand).to_contain_text(re.compile(r"ends in \d+ seconds"))


def test_a_tab_keeps_its_player_and_recovers_from_a_tap_while_offline(new_tab):
    ana, ben = new_tab(), new_tab()
    expect(ben.page.locator("#viewer-picker option")).to_have_count(6)
    ana.page.goto("about:blank")
    bare_address = ben.page.url.partition("#")[0]
    ben.page.goto(bare_address)
    expect(player(ben)).to_have_text("Ben")
    ben.wait_for_answer()

    ben.page.context.set_offline(True)
    ben.page.get_by_role("button", name="Ochos Locos").click()
    expect(ben.page.get_by_text("Reconnecting")).to_be_visible()
    ben.page.context.set_offline(False)
    expect(ben.page.get_by_text("Reconnecting")).to_be_hidden()
    ben.tap("Ochos Locos")
    expect(ben.table).to_contain_text("Ben (host)")


def test_a_picker_shows_what_its_message_says_after_a_refused_choice(new_tab):
    ana, ben = new_tab(), new_tab()
    ana.type("/ocho")
    ben.tap("Join")
    length = ben.table.locator(".preview-select").first
    for refusals in (1, 2):
        length.locator(".select-trigger").click()
        ben.page.get_by_role("option", name=re.compile("race", re.I)).first.click()
        expect(ben.private.filter(has_text="Only the host")).to_have_count(refusals)
        expect(length.locator(".select-trigger")).to_contain_text(re.compile("single", re.I))


def test_a_start_shows_its_date_and_how_long_it_is_until_then(new_tab):
    ana = new_tab()
    ana.type("/cards-admin tournament game:ocho start:in 3 days")
    times = ana.table.locator("time.discord-timestamp")
    expect(times).to_have_text([re.compile(r"day, .* 20\d\d"), "in 3 days"])


def test_a_menu_of_people_goes_back_to_its_prompt(new_tab):
    ana = new_tab()
    ana.type("/cards-admin show")
    for prompt, choice in (
        ("Change a setting", "Barred"),
        *[("Bar someone", n) for n in ("Ben", "Cy")],
    ):
        ana.private.locator(".select-trigger").filter(has_text=prompt).click()
        ana.private.get_by_role("option", name=choice).click()
        ana.wait_for_answer()
    expect(ana.private).to_contain_text(re.compile("Barred: @Ben, @Cy"))
