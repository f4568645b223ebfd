import json
import tomllib
from pathlib import Path

import pytest

from cards.record.position import position
from cards.record.reading import RecordError, read_match

CASES = [
    case
    for file in ("rule-cases.toml", "house-rule-cases.toml", "new-rule-cases.toml")
    for case in tomllib.loads((Path(__file__).parents[1] / file).read_text("utf-8"))["case"]
]


def in_any_order(key, value):
    if key == "hands":
        return [sorted(hand) for hand in value]
    return sorted(value) if key in ("legal", "jumps") else value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_rule_case_gives_its_expected_result(case):
    try:
        result = position(read_match(case["record"]))
    except RecordError as error:
        result = {"error": {"line": error.line}}
    for key, expected in json.loads(case["expect"]).items():
        assert in_any_order(key, result[key]) == in_any_order(key, expected)
