import copy
import json
from pathlib import Path

import pytest

from tests.compatibility.breaking import breaking_changes
from tests.support.contract import spec

ROOT = Path(__file__).parents[2]
(LAST_RELEASE,) = (Path(__file__).parent / "released").glob("openapi-*.json")
GONE = object()


def test_no_client_of_the_last_release_is_broken_but_as_the_changelog_says():
    changelog = (ROOT / "CHANGELOG.md").read_text()
    assert [one for one in breaking_changes(json.loads(LAST_RELEASE.read_text()), spec()) if one not in changelog] == []


def changed(place, value):
    document = node = copy.deepcopy(spec())
    *steps, last = place.replace("#", "components schemas ").split()
    for step in steps:
        node = node[int(step) if isinstance(node, list) else step]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    return breaking_changes(spec(), document)


@pytest.mark.parametrize(
    ("place", "value", "finding"),
    [
        ("paths /camp", GONE, "POST /camp is gone"),
        ("paths /camp post operationId", "sleep", "operation id"),
        ("paths /camp post security", [{"api_key": []}], "credentials"),
        ("paths /melee post responses 201", GONE, "no longer gives 201"),
        ("paths /odds/roll get parameters 1 required", True, "difficulty is now required"),
        ("#NewFighter required", ["name", "fighting", "bot"], "first/bot is now required"),
        ("#NewFighter properties fighting maximum", 6, "tighter maximum"),
        ("#NewFighter properties name pattern", "^[a-z]+$", "tighter pattern"),
        ("#NewFighter properties bot enum", ["shrewd"], "lost a value"),
        ("#Roll dependentRequired total", ["code"], "tighter dependentRequired"),
        ("#Round properties lied", GONE, "rounds/*/lied is gone"),
        ("#Shot required", ["seed"], "damage is now optional"),
        ("#MeleeTokens required", [], "spectator is now optional"),
        ("#JoinedMelee required", ["melee"], "token is now optional"),
        ("#NewCombatant else required", ["name", "id"], "tighter else"),
        ("#ShoppingList then else required", ["items", "goods"], "tighter then"),
        ("#UpkeepEvent else if properties type enum", ["use", "heal"], "tighter else"),
        ("paths /npcs/retired-warriors get parameters 2 explode", False, "age has another type"),
        ("paths /npcs/retired-warriors get parameters 2 schema items enum", ["old"], "age has lost a value"),
        ("#Problem properties code type", "integer", "another type"),
    ],
)
def test_the_check_fails_on_a_breaking_change(place, value, finding):
    assert any(finding in line for line in changed(place, value))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("#NewFighter properties title", {"type": "string"}),
        ("#NewFighter properties fighting maximum", 12),
        ("#NewFighter required", ["name"]),
        ("#Shot properties flourish", {"type": "string"}),
    ],
)
def test_the_check_lets_an_addition_through(place, value):
    assert changed(place, value) == []
