"""The translations say everything that the English does. After a change: `make catalogues`."""

import re
from collections import Counter

import pytest

from render.words import words_for
from tests import catalogues
from tests.catalogues import LOCALES, TRANSLATED, untranslated

MUST_MATCH = {
    "placeholders": r"\{[^{}]*\}|[{}]",
    "commands": r"`[^`]*`|`",
    "markup": r"\*\*|[*_~|]|\n(?:- )?",
}
"""What a translation must have exactly as many of as the English."""


@pytest.fixture(scope="module")
def source():
    return catalogues.extract()


@pytest.fixture(scope="module", params=TRANSLATED)
def catalogue(request):
    return catalogues.read(request.param)


def pairs(catalogue):
    """Each translation beside its English. All forms but the first stand for the plural."""
    for message in catalogue:
        if message.pluralizable:
            yield from ((message.id[bool(n)], form) for n, form in enumerate(message.string))
        elif message.id:
            yield message.id, message.string


def bold(text):
    return re.findall(r"\*\*(.+?)\*\*", text)


def test_every_message_is_translated_and_every_translation_is_used(catalogue, source):
    known = {message.id for message in catalogue if message.id}
    assert known == set(source), "run `make catalogues`"
    assert not untranslated(catalogue) and not catalogue.fuzzy and not catalogue.obsolete


def test_no_sentence_is_copied_instead_of_translated(catalogue):
    copied = [text for english, text in pairs(catalogue) if text == english]
    assert not [text for text in copied if len(text.split()) > 2]


@pytest.mark.parametrize("kind", MUST_MATCH)
def test_a_translation_keeps_what_is_not_words(catalogue, kind):
    def found(text):
        return Counter(re.findall(MUST_MATCH[kind], text))

    assert not [
        text for english, text in pairs(catalogue) if text and found(text) != found(english)
    ]


def test_a_name_in_bold_is_the_name_on_its_button_or_card(catalogue):
    names = {english.lower(): text.lower() for english, text in pairs(catalogue)}
    wrong = [
        (text, names[name])
        for english, text in pairs(catalogue)
        for name in bold(english.lower())
        if name in names and names[name] not in bold(text.lower())
    ]
    assert not wrong


def test_french_punctuation_never_starts_a_line():
    texts = [text.replace("¡Locos!", "") for _, text in pairs(catalogues.read("fr"))]
    assert not [text for text in texts if re.search(r"(?<!\u00a0)[:;!?]|'", text)]


@pytest.mark.parametrize(
    ("locale", "counted"),
    [
        ("en-GB", ["0 points", "1 point", "2 points"]),
        ("es-419", ["0 puntos", "1 punto", "2 puntos"]),
        ("fr_FR.UTF-8", ["0 point", "1 point", "2 points"]),
        ("ja", ["0 points", "1 point", "2 points"]),
    ],
)
def test_each_language_counts_in_its_own_way(locale, counted):
    say = words_for(locale)
    assert [say.plural("{n} point", "{n} points", n) for n in range(3)] == counted


def test_messages_are_found_in_every_way_that_the_source_writes_them():
    code = """
HINT = phrase("One, " "joined")
reply.say("Two {x}", x=say("Three"))
f"**{say('Four')}**"
self.say.plural("{n} card", "{n} cards", 2)
say(HINT), say.listing(["no"]), essay("no")
"""
    found = list(catalogues.messages_in(code))
    assert found == ["One, joined", "Two {x}", "Three", "Four", ("{n} card", "{n} cards")]


def test_an_update_keeps_translations_adds_the_new_and_drops_the_unused(tmp_path):
    (tmp_path / "es.po").write_bytes((LOCALES / "es.po").read_bytes())
    messages = ["Draw", "Brand new", ("{n} point", "{n} points")]
    catalogues.update("es", messages, tmp_path)
    once = (tmp_path / "es.po").read_bytes()
    catalogues.update("es", messages, tmp_path)

    updated = catalogues.read("es", tmp_path)
    assert (tmp_path / "es.po").read_bytes() == once
    assert [message.id for message in updated if message.id] == messages and not updated.obsolete
    assert updated["Draw"].string == "Robar" and untranslated(updated) == ["Brand new"]


def test_a_fuzzy_translation_stays_untranslated_through_an_update(tmp_path):
    guessed = (LOCALES / "es.po").read_bytes().replace(b'msgid "Draw"', b'#, fuzzy\nmsgid "Draw"')
    (tmp_path / "es.po").write_bytes(guessed)
    assert untranslated(catalogues.update("es", ["Draw", "Keep"], tmp_path)) == ["Draw"]


def test_a_new_language_gets_a_file_with_its_own_plurals(tmp_path):
    catalogues.update("ja", [("{n} point", "{n} points")], tmp_path)
    made = catalogues.read("ja", tmp_path)
    assert made.num_plurals == 1 and "Japanese" in made.header_comment
    assert untranslated(made) == [("{n} point", "{n} points")]
