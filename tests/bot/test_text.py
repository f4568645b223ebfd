import pytest

from bot.text import BadFile, text_of

PLAIN, ACCENTED = "DISCORD_TOKEN=abc.def.ghi\n", "seat Begoña\nseat “Œil”\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "text", ["", PLAIN, PLAIN + ACCENTED, PLAIN + "BACKUP_DIR=José", "# „Viel Spaß“, «CAFÉ» é\n"]
)
def test_each_documented_encoding_is_read_exactly(text, encoding):
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["たなか上", "《本》", "ગુજરાત", "\N{REPLACEMENT CHARACTER}", "🂡"])
def test_names_whose_bytes_look_like_another_encoding_are_read_exactly(name, encoding):
    text = f"{ACCENTED}seat {name}\n\u3000seat {name}\n"
    assert text_of(f"\ufeff{text}".encode(encoding)) == text


def test_an_accent_at_the_end_of_a_long_file_counts():
    text = PLAIN * 20_000 + ACCENTED
    assert text_of(text.encode()) == text_of(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("name", "encoding"), [("Иван", "cp1251"), ("Ťažký", "cp1250"), ("「本」", "shift-jis")]
)
def test_another_legacy_encoding_keeps_its_ascii(name, encoding):
    text = text_of(f"seat {name}\n{PLAIN}".encode(encoding))
    assert text.startswith("seat ") and text.endswith(f"\n{PLAIN}")


def test_a_legacy_name_that_is_utf8_by_chance_does_not_make_a_mixed_file():
    assert "小芒".encode("gbk").decode() == "Сâ"
    assert text_of(f"seat 小芒\nseat 张三丰\n{PLAIN}".encode("gbk")).endswith(f"\n{PLAIN}")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("utf-8", "utf-16"),
        ("utf-8", "utf-16-le"),
        ("utf-8-sig", "utf-16-le"),
        ("utf-16", "utf-8"),
        ("utf-16", "cp1252"),
        ("utf-8", "cp1252"),
        ("utf-8-sig", "cp1252"),
        ("cp1252", "utf-8"),
    ],
)
@pytest.mark.parametrize(
    "head", [ACCENTED, f"{ACCENTED}\n", ACCENTED + PLAIN * 50, ACCENTED[:-1]], ids=len
)
@pytest.mark.parametrize("tail", ["A=olé\n", "AB=olé\r\n", "A=olé\n" + PLAIN * 50], ids=len)
def test_a_file_that_mixes_two_encodings_is_refused(first, second, head, tail):
    with pytest.raises(BadFile, match="save it as UTF-8"):
        text_of(head.encode(first) + tail.encode(second))
