"""Worked cases: a sheet, keys to replace in it, a command, and fields that its output must hold."""

import json

import pytest

from tests.characters import CASES, written

LINES = [json.loads(line) for line in (CASES / "results.jsonl").read_bytes().splitlines()]


def assert_holds(found, expected, where="output"):
    if isinstance(expected, dict) and expected:
        for key, value in expected.items():
            assert_holds(found[key], value, f"{where}.{key}")
    elif isinstance(expected, list) and isinstance(expected[0], dict):
        for pair in zip(found, expected, strict=True):
            assert_holds(*pair, where)
    else:
        assert found == pytest.approx(expected, abs=1e-9), where


@pytest.mark.parametrize("case", LINES, ids=lambda case: case["why"])
def test_case(case, cybersheet, tmp_path):
    command, _, flags = case["args"].partition(" ")
    name = (case["sheet"] or "").removesuffix(".json")
    for member in "griffin", "vex":  # of the squad
        written(tmp_path, member)
    path = written(tmp_path, name, **case.get("with", {})) if name else ""
    assert_holds(cybersheet(command, path, flags, "--json").json, case["expect"])
