"""What is translated keeps what the English has. After a change: `make catalogues`."""

import re
from collections import Counter, defaultdict
from gettext import c2py
from itertools import product

import pytest
from babel.messages.pofile import write_po

from render import words
from render.pictures.fonts import SANS, draws
from render.words import Words, is_translated, split_context, words_for
from tools import catalogues
from tools.catalogues import LOCALES, NOTES, TRANSLATED, untranslated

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
    """Each translation beside its English. A first form with no number is the singular."""
    for message in filter(is_translated, catalogue):
        if message.pluralizable:
            for n, form in enumerate(message.string):
                yield message.id[bool(n) or "{n}" in form], form
        elif message.id and not (message.context or "").startswith("typed"):
            yield message.id, message.string


def bold(text):
    return re.findall(r"\*\*(.+?)\*\*", text)


def test_a_catalogue_lists_the_messages_of_the_source(catalogue, source):
    known = {(message.context, message.id) for message in catalogue if message.id}
    used = {split_context(each) if isinstance(each, str) else (None, each) for each in source}
    assert known == used, "run `make catalogues`"
    assert (
        not catalogue.fuzzy and not catalogue.obsolete and "model-made" in catalogue.header_comment
    )


def test_every_note_is_about_a_message_in_use(source):
    assert set(NOTES["messages"]) <= {each if isinstance(each, str) else each[0] for each in source}


def test_a_plural_has_every_form_of_its_language(catalogue):
    assert {len(each.string) for each in catalogue if each.pluralizable} == {catalogue.num_plurals}


def test_a_form_that_also_counts_21_says_its_number(catalogue):
    form = c2py(catalogue.plural_expr)(21)
    plurals = [each for each in filter(is_translated, catalogue) if each.pluralizable]
    counted = [each.string[form] for each in plurals if "{n}" in each.id[1]]
    assert not [text for text in counted if "{n}" not in text]


def test_the_pictures_font_has_every_letter(catalogue):
    letters = {letter for _, text in pairs(catalogue) for letter in text if letter.isalpha()}
    assert not [letter for letter in letters if not draws(SANS, letter)]


@pytest.mark.parametrize(
    ("language", "locales"),
    {
        "en": ["en-GB", "ja", "fil", "est", "C", "C.UTF-8", "", None],
        "es": ["es", "es-ES", "es-419", "ES"],
        "de": ["de", "de_AT@euro"],
        "pt_BR": ["pt-BR", "pt_BR.UTF-8", "pt-br", "pt", "pt-PT"],
    }.items(),
)
def test_a_locale_gets_the_nearest_language(language, locales):
    assert {words_for(locale).language for locale in locales} == {language}


def test_a_language_may_have_three_plurals_and_says_the_rest_in_english(tmp_path, monkeypatch):
    point, card = ("{n} point", "{n} points"), ("{n} card", "{n} cards")
    (tmp_path / "ru.po").touch()
    made = catalogues.update("ru", {point: [], card: [], "card|Skip": [], "Skip": []}, tmp_path)
    made[point].string = ("{n} очко", "{n} очка", "{n} очков")
    made.get("Skip", "card").string = "Пропуск"
    with (tmp_path / "ru.po").open("wb") as file:
        write_po(file, made)
    monkeypatch.setattr(words, "_LOCALES", tmp_path)

    say = Words("ru")
    assert [say.plural(*point, n) for n in (21, 3, 11)] == ["21 очко", "3 очка", "11 очков"]
    assert [say.plural(*card, n) for n in (1, 21)] == ["1 card", "21 cards"]
    assert [say("card|Skip"), say("Skip"), say("card|Wild")] == ["Пропуск", "Skip", "Wild"]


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
    names = defaultdict(set)
    for english, text in pairs(catalogue):
        names[english.lower()].add(text.lower())
    wrong = [
        (text, names[name])
        for english, text in pairs(catalogue)
        for name in bold(english.lower())
        if name in names and names[name].isdisjoint(bold(text.lower()))
    ]
    assert not wrong


def test_french_punctuation_never_starts_a_line():
    texts = [re.sub("¡Locos!|`.*?`", "", text) for _, text in pairs(catalogues.read("fr"))]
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
    found = [each.source for each in catalogues.messages_in(code)]
    assert found == ["One, joined", "Two {x}", "Three", "Four", ("{n} card", "{n} cards")]


def test_an_update_keeps_translations_adds_the_new_and_drops_the_unused(tmp_path):
    (tmp_path / "es.po").write_bytes((LOCALES / "es.po").read_bytes())
    messages = {"Draw": ["A verb."], "Brand new": [], ("{n} point", "{n} points"): []}
    catalogues.update("es", messages, tmp_path)
    once = (tmp_path / "es.po").read_bytes()
    catalogues.update("es", messages, tmp_path)

    updated = catalogues.read("es", tmp_path)
    assert (tmp_path / "es.po").read_bytes() == once
    assert [message.id for message in updated if message.id] == list(messages)
    assert updated["Draw"].auto_comments == ["A verb."] and not updated.obsolete
    assert updated["Draw"].string == "Robar" and untranslated(updated) == ["Brand new"]


def test_a_fuzzy_translation_stays_untranslated_through_an_update(tmp_path):
    guessed = (LOCALES / "es.po").read_bytes().replace(b'msgid "Draw"', b'#, fuzzy\nmsgid "Draw"')
    (tmp_path / "es.po").write_bytes(guessed)
    assert untranslated(catalogues.update("es", {"Draw": [], "Keep": []}, tmp_path)) == ["Draw"]


def test_a_new_language_gets_a_file_with_its_own_plurals(tmp_path):
    (tmp_path / "ja.po").touch()
    catalogues.update("ja", {("{n} point", "{n} points"): []}, tmp_path)
    made = catalogues.read("ja", tmp_path)
    assert made.num_plurals == 1 and "Japanese" in made.header_comment
    assert untranslated(made) == [("{n} point", "{n} points")]


def test_a_negative_number_takes_the_plural_of_its_size():
    for language, size in product(TRANSLATED, (1, 2, 67, 169)):
        say = words_for(language)
        below, above = (say.plural("{n} point", "{n} points", n) for n in (-size, size))
        assert below == f"-{above}"
