"""Who reads which language, and that every language fits in Discord's limits."""

import re
from itertools import cycle
from random import Random
from string import punctuation

import discord
import pytest

from bot.chat.gateway.registering import Catalogue
from bot.chat.screens import guides, scores
from bot.chat.screens.panel import Panel, settings_panel
from bot.chat.screens.screen import Picker
from bot.rooms import lobby, playing, seating
from bot.rooms.options import Options
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.server import Server
from bot.rooms.venue import Place
from bot.rooms.view import Views
from cards.games import GAMES
from cards.house import choose
from cards.house.characters import HOUSE_NAMES
from cards.length import Length
from cards.moves import Move
from cards.rules import Rules, spellings_for
from render.words import LANGUAGES, is_translated, words_for
from tests.chat.hall import dealt
from tests.rooms.readers import World, within_discords_limits
from tools import catalogues
from tools.catalogues import TRANSLATED

LOCALES = {
    language: [
        locale.value for locale in discord.Locale if words_for(locale.value).language == language
    ]
    for language in LANGUAGES
}
HANDS = ("B4 R2", "B1 B2 G3")
NOW = 1_800_000_000.0


async def test_public_messages_use_the_servers_language_and_private_ones_the_readers(hall):
    channel = hall.elsewhere(preferred_locale="fr")
    ana, ben = hall.person("Ana", channel, locale="es-419"), hall.person("Ben", channel)
    assert "Places, 1 sur 4" in await ana.type("ocho")
    assert "You are seated" in await ben.tap("Rejoindre")
    await ana.tap("Commencer")
    assert "À Ana de jouer" in ana.table and "Sur la pile" in ana.table.alt
    assert "En la pila" in ana.hand and "On the pile" in ben.hand
    assert "Ahora no hay nadie a quien atrapar" in await ana.tap(words_for("es")("Catch"))

    await hall.wait(16)
    (ping,) = hall.pings(channel)
    assert "c’est à toi" in ping and list(ping.buttons) == ["Ma main"]


async def test_a_language_that_the_bot_does_not_have_reads_english(hall):
    ana = hall.person("Ana", hall.elsewhere(preferred_locale="ja"), locale="ko")
    assert "Start" in (await ana.type("ocho")).buttons
    assert "On the pile" in await ana.tap("Start")


async def test_a_guests_table_is_in_that_servers_language(hall):
    (ana,) = await hall.seat(names=["Ana"])
    gus = hall.person("Gus", hall.elsewhere(preferred_locale="es-ES"), locale="fr")
    await gus.type("cards join", code=(await hall.room()).code)
    await hall.deal(*HANDS, top="B7", people=[ana, gus])
    await ana.tap("🔷 4")
    await hall.wait(2)
    assert "Ana played blue 4" in ana.table.told
    assert "Turno de Gus" in gus.table and "Ana joue 🔷 4" in gus.hand


async def test_changing_the_language_redraws_a_live_table_and_leaves_hands_alone(hall):
    ana, _ = await hall.deal(*HANDS, top="B7")
    before, moderator = ana.table, hall.person("Mod", moderator=True, locale="fr")
    assert "Español" in await moderator.type("cards-admin language", language="es")
    await hall.wait(2)
    assert ana.table.id == before.id and "Turno de Ana" in ana.table and "Your turn" in ana.hand

    await moderator.type("cards-admin language", language="auto")
    await hall.wait(2)
    assert ana.table.text == before.text


@pytest.mark.parametrize(("language", "game"), [("es", "ocho"), ("fr", "locos")])
async def test_a_whole_match_shows_only_words_from_the_catalogue(hall, language, game):
    say, locale = words_for(language), LOCALES[language][0]
    ana = hall.person("Ana", hall.elsewhere(preferred_locale=locale), locale=locale)
    seen = [
        await ana.type(
            game, match=say.plural("{n} round", "{n} rounds", 2), house=1, rules="hand 3"
        )
    ]
    seen.append(await ana.tap(say("Start")))
    for _ in range(500):
        seen += [ana.table, ana.hand]
        if say("Rematch") in ana.table.buttons:
            break
        if say("Next round") in ana.hand.buttons:
            await ana.tap(say("Next round"))
        elif not await ana.take_turn():
            await hall.wait(1)
    assert (await hall.room(ana.channel)).match.scored == 2
    for command in ("score", "stats", "leaderboard", "rules", "help", "preferences", "forget-me"):
        seen.append(await ana.type(f"cards {command}"))

    read = {word for shown in seen for text in readable(shown) for word in words_in(text)}
    said = [each.string if is_translated(each) else each.id for each in catalogues.read(language)]
    own = {word for text in said for word in words_in(text)}
    names = words_in(f"Ocho Ochos Locos Ana {' '.join(HOUSE_NAMES)}")
    assert read - own - names == set()


def readable(shown):
    choices = [choice["label"] for menu in shown.menus.values() for choice in menu["options"]]
    alts = [picture["description"] for picture in shown.pictures]
    return [shown.text, *shown.buttons, *shown.menus, *choices, *alts]


def words_in(text):
    """Without commands, codes and placeholders, which are the same in every language."""
    text = " ".join(text) if isinstance(text, tuple | list) else text
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"`+[^`]*`+|\{\w+\}", " ", text).lower()))


@pytest.fixture
async def commands(hall):
    """What Discord is sent."""
    tree = hall.bot.tree
    return [await each.get_translated_payload(tree, Catalogue()) for each in tree.get_commands()]


def parts_of(command):
    yield command
    for part in (*command.get("options", ()), *command.get("choices", ())):
        yield from parts_of(part)


def wordings(part, field):
    return [part[field], *part.get(f"{field}_localizations", {}).values()]


async def test_descriptions_are_translated_and_names_are_not(commands):
    described = [
        part for command in commands for part in parts_of(command) if "description" in part
    ]
    source = catalogues.extract()
    locales = [locale for language in TRANSLATED for locale in LOCALES[language]]
    assert {"ocho", "join", "text-only"} <= {part["name"] for part in described}
    for part in described:
        assert set(wordings(part, "name")) == {part["name"]}
        assert part["description"] in source, part["name"]
        said = {at: words_for(at)(part["description"]) for at in locales}
        wanted = {at: text for at, text in said.items() if text != part["description"]}
        assert part.get("description_localizations", {}) == wanted


async def test_commands_fit_in_every_language(commands):
    for command in commands:
        # Discord counts each field at its longest, whichever language that is in.
        longest = [
            max(wordings(part, field), key=len)
            for part in parts_of(command)
            for field in ("name", "description", "value")
            if field in part
        ]
        assert not [text for text in longest if len(text) > 100]
        assert sum(map(len, longest)) <= 8000


def full_lobby(game, moment):
    """With the longest names that Discord allows, which double when they are escaped."""
    names = [punctuation[seat:] + "@" * seat for seat in range(game.max_seats)]
    host, *others = [Person(id, name, Place(1, 1)) for id, name in enumerate(names)]
    options = Options(Rules.of(game, spellings_for(game)), Length("rounds", 2), "hard")
    room = lobby.open_room(host, options, 0, moment)
    for person in others:
        room = seating.join(room, person, moment)
    return room


def each_step(room, moment):
    yield room
    room = playing.start(room, room.seats[0].person, room.options, moment)
    while not room.ended:
        yield room
        if room.turn is None:
            room = playing.deal_next(room, moment)
        else:
            move = choose(room.seat_view(room.turn), "normal", moment.chance)
            room = playing.take_turn(room, room.turn, move, moment)
    yield room


def hoarding(lobby, moment):
    """The last seat holds every card that it can: before and after the first goes out."""
    deck, seats = list(lobby.game.deck), len(lobby.seats)
    top, *singles = [card for card in deck if card.rank.isdigit() and not card.wild][1 : seats + 1]
    for card in (top, *singles):
        deck.remove(card)
    hands = [*map(str, singles), " ".join(map(str, deck))]
    room = dealt(lobby, moment, hands, str(top), "", 60)
    return room, playing.take_turn(room, 0, Move("play", singles[0]), moment)


def screens_of(room, say):
    world = World(room, NOW)
    yield world.table(room.home, say)
    for person in room.people:
        for in_words in (False, True):
            yield world.hand(person, say, in_words=in_words, by_table=False)


def assert_fits(screen):
    """A screen cuts what is too long, so nothing may reach a limit."""
    assert len(screen.text) < 4000 and within_discords_limits(screen.without_picture()), screen.text
    assert not screen.picture or len(screen.picture.alt) < 1024, screen.picture.alt
    for control in (control for row in screen.rows for control in row):
        if isinstance(control, Picker):
            assert len(control.prompt) <= 150
            assert all(len(choice.label) <= 100 for choice in control.choices)
        else:
            assert len(control.label) <= 80


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_step_of_a_match_fits_with_the_longest_names(game):
    """The languages take turns at the plays, and all of them see the lobby and the results."""
    languages, moment = [words_for(language) for language in LANGUAGES], Moment(NOW, Random(1))
    for room, next_up in zip(each_step(full_lobby(game, moment), moment), cycle(languages)):
        for say in languages if room.turn is None else [next_up]:
            for screen in screens_of(room, say):
                assert_fits(screen)
    for say in languages:
        assert_fits(scores.sheet(Views(room._replace(sheet=room.sheet * 100)).public, None, say))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_hand_fits_with_the_longest_names(language, game):
    say, moment = words_for(language), Moment(NOW, Random(1))
    before, after = hoarding(full_lobby(game, moment), moment)
    results, *hands = screens_of(after, say)
    for screen in (*screens_of(before, say), results.without_picture(), *hands):
        assert_fits(screen)
    # So many cards in words can outgrow alt text. The cut must cost only cards, never a player.
    assert len(results.picture.alt) <= 1024
    assert all(person.name in results.picture.alt for person in after.people)


@pytest.mark.parametrize("language", LANGUAGES)
def test_guides_and_settings_fit(language):
    say, ids = words_for(language), [10**19 + number for number in range(500)]
    links = guides.Links(*["https://example.com"] * 4)
    assert_fits(guides.help_(links, say, has_commands=True, moderator=True))
    assert_fits(guides.welcome(say))
    assert_fits(settings_panel(Server(1, channels=frozenset(ids)), ids, Panel(1, 0, "ocho"), say))
    for game in GAMES.values():
        assert_fits(guides.rules(game, say))
