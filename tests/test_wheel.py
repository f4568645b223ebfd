"""What `pip install` gives someone who has no checkout."""

import configparser
import os
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from testbed.browser import ROOT, Demo


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The folder that the wheel unpacks to."""
    dist, site = tmp_path_factory.mktemp("dist"), tmp_path_factory.mktemp("site")
    build = (sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", dist)
    subprocess.run(build, cwd=ROOT, check=True)
    (wheel,) = dist.iterdir()
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    return site


@pytest.fixture
def ochos(installed, tmp_path, monkeypatch):
    """Makes the command line of the wheel's own `ochos`, for which the checkout does not exist."""
    entry_points = configparser.ConfigParser()
    entry_points.read(installed.glob("*.dist-info/entry_points.txt"))
    module, function = entry_points["console_scripts"]["ochos"].split(":")
    libraries = [str(installed), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(libraries))
    monkeypatch.chdir(tmp_path)

    def command(*arguments, first=""):
        script = f"import sys\n{first}\nfrom {module} import {function}\n{function}()"
        return sys.executable, "-S", "-c", script, *arguments  # -S skips the editable install.

    return command


def files(folder, *patterns):
    found = (path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix() for path in found}


@pytest.mark.parametrize(
    "pattern",
    [
        "render/assets/*.tt[fc]",
        "render/assets/*LICENSE*",
        "render/locales/*.po",
        "bot/store/migrations/*.sql",
        "bot/demo/page.*",
    ],
)
def test_the_wheel_holds_the_files_that_are_not_code(installed, pattern):
    assert files(installed, pattern) == files(ROOT, pattern) != set()


def test_every_font_comes_with_its_licence(installed):
    for font in installed.glob("render/assets/*.tt[fc]"):
        assert font.with_name(f"{font.stem.partition('-')[0]}-LICENSE.txt").is_file()


def test_the_wheel_holds_no_tests_or_benchmarks(installed):
    folders = {path.name for path in installed.iterdir() if path.suffix != ".dist-info"}
    assert folders == {"bot", "cards", "render"}


def test_its_ochos_migrates_draws_and_translates_outside_the_checkout(ochos, tmp_path):
    draw = """
import render.pictures, render.words
from cards.games import GAMES
print(render.__file__)
assert render.pictures.draw_rules(GAMES["ocho"], render.words.words_for("es"))
"""
    with Demo(*ochos("demo", first=draw), folder=tmp_path) as demo:
        assert str(ROOT / "render") not in demo.output
    assert "Traceback" not in demo.output


@pytest.mark.parametrize("missing", ["simcord", "regex"])
def test_without_the_extra_the_demo_names_it(ochos, missing):
    command = ochos("demo", first=f"sys.modules[{missing!r}] = None")
    demo = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert demo.returncode == 1
    assert demo.stderr.endswith("pip install 'ochos[demo]'\n")
    assert len(demo.stderr.splitlines()) == 1
