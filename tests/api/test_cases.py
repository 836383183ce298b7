"""Requests worked out from the rules: one a line, with the values expected at dotted paths."""

import json
from pathlib import Path

import pytest

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
CASES = [json.loads(line) for path in FILES for line in path.read_text().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["what"])
def test_worked_case(api, case):
    reply = api.post(case["post"], case["body"])
    assert reply.status == case.get("status", 200), reply.content
    for path, expected in case.get("expect", {}).items():
        value = reply.json
        for step in path.split("."):
            value = value[int(step)] if step.isdigit() else value.get(step)
        assert value == expected, path
