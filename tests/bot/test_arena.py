import pytest
from typer.testing import CliRunner

from bot.cli import app
from cards.record.reading import RecordReader, read_match


def arena(flags, *more):
    return CliRunner().invoke(app, ["arena", *flags.split(), *map(str, more)])


def rows(result):
    assert result.exit_code == 0
    return [line.split() for line in result.stdout.splitlines()[1:]]


def complaint(result):
    assert result.exit_code == 2
    return " ".join(result.stderr.replace("│", " ").split())


def test_each_seat_gets_its_share_and_an_interval_after_a_progress_bar():
    result = arena("--game ocho --players normal,random --rounds 40 --seed 1")
    assert "100%" in result.stderr
    assert [row[:2] for row in rows(result)] == [["1", "normal"], ["2", "random"]]
    assert sum(int(row[2]) for row in rows(result)) == 40
    for _, _, wins, share, low, _, high in rows(result):
        assert share == f"{int(wins) / 40:.1%}"
        assert float(low[:-1]) < float(share[:-1]) < float(high[:-1])


def test_a_seed_decides_the_rounds(tmp_path):
    def played(seed, folder):
        arena(f"--players hard,easy --rounds 3 --seed {seed} --records", tmp_path / folder)
        return [path.read_text() for path in sorted((tmp_path / folder).iterdir())]

    assert played(1, "first") == played(1, "again") != played(2, "other")


def test_records_replay_to_the_wins_shown_with_the_lead_going_round(tmp_path):
    levels, folder = ("easy", "normal", "hard", "random"), tmp_path / "new" / "folder"
    flags = f"--game locos --players {','.join(levels)} --rounds 12 --stacking --free-draw"
    shown = rows(arena(flags, "--records", folder))
    texts = [path.read_text() for path in sorted(folder.iterdir())]
    matches = [read_match(text) for text in texts]
    assert {RecordReader(text).header()[1] for text in texts} == {levels}
    assert [match.leader for match in matches] == [0, 1, 2, 3] * 3
    assert all(match.over and len(match.rules.house_rules) == 2 for match in matches)
    wins = [sum(match.round.out == seat for match in matches) for seat in range(4)]
    assert wins == [int(row[2]) for row in shown]


def test_ten_seats_play_typed_rules_and_flags_together_and_their_records_replay(tmp_path):
    flags = f"--players {'easy,normal,hard,random,hard,' * 2} --rounds 2 --free-draw --records"
    assert len(rows(arena(flags, tmp_path, "--rules", "party, hand 5"))) == 10
    matches = [read_match(path.read_text()) for path in tmp_path.iterdir()]
    rules = ["stacking", "free-draw", "jump-in", "seven-zero", "big-table", "hand-5"]
    assert [(match.over, match.rules.listed) for match in matches] == [(True, rules)] * 2


def test_another_contests_records_are_not_overwritten(tmp_path):
    arena("--players easy,easy --rounds 1 --records", tmp_path)
    assert arena("--players easy,easy --rounds 1 --records", tmp_path).exit_code == 0
    assert "another folder" in complaint(arena("--rounds 1 --records", tmp_path))
    assert ["seat easy" in path.read_text() for path in tmp_path.iterdir()] == [True]


def test_records_need_a_folder_that_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot write" in complaint(arena("--rounds 1 --records", tmp_path / "file"))


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ("--game poker", "choose ocho or locos"),
        ("--players normal,expert", "random, easy, normal, hard, not 'expert'"),
        ("--players normal", "2 to 4 seats, not 1"),
        ("--players easy,easy,easy,easy,easy", "2 to 4 seats, not 5; add --rules big-table"),
        (f"--rules party --players {'easy,' * 11}", "2 to 10 seats, not 11"),
        ("--rules poker", "no house rule “poker”. Presets:"),
        ("--game locos --rules challenge", "Ochos Locos has no house rule “challenge”"),
        ("--rounds 0", "--rounds"),
        ("--rounds 2000000", "1000000"),
        ("--seed abc", "integer"),
    ],
)
def test_a_bad_flag_is_refused_with_the_reason(flags, advice):
    assert advice in complaint(arena(flags))
