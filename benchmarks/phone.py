"""`python -m benchmarks.phone`: how tall a turn is on a phone, over whole matches in the demo."""

from statistics import median

from testbed.browser import Demo, Tab, open_browser
from testbed.phone import MOST_HEIGHT, WIDTH, turns
from testbed.standin.meter import percentile

MATCH = "pace:fast match:4"
TABLES = {
    "Alone, with every hint": (("Ana",), ""),
    "Two people, with stacked penalties": (("Ana", "Ben"), "rules:stacking"),
}


def heights(game: str, names: tuple[str, ...], options: str) -> list[float]:
    with Demo() as demo, open_browser() as browser:
        tabs = {name: Tab(browser, demo.url, WIDTH) for name in names}
        host, *friends = tabs.values()
        host.type(f"/{game} {MATCH} house:{4 - len(names)} {options}")
        for friend in friends:
            friend.tap("Join")
        host.tap("Start")
        return [turn.height for turn in turns(tabs, hints=True)]


def main() -> None:
    print(f"| Game | Table | Turns | Median | Nine in ten | Within {MOST_HEIGHT} px |")
    print("|---|---|--:|--:|--:|--:|")
    for game in ("ocho", "locos"):
        for table, (names, options) in TABLES.items():
            each = heights(game, names, options)
            within = sum(height <= MOST_HEIGHT for height in each) / len(each)
            sizes = f"{median(each):.0f} px | {percentile(each, 90):.0f} px"
            print(f"| {game} | {table} | {len(each)} | {sizes} | {within:.0%} |", flush=True)


if __name__ == "__main__":
    main()
