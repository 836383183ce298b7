"""No text costs more than its length warrants. `benchmarks/parsers.py` looks much harder for one that does."""

import re

import pytest

from tests.support.effort import draws
from tests.support.javascript import in_node
from tests.support.long_runs import MARKS, MOST_GROWTH, WHOLE, Reader, Run, growth, readers, runs
from tests.support.processes import ROOT, node_tool

pytestmark = pytest.mark.slow
FOUND = [
    ("a stat block", Run("", "1l", "")),
    ("a stat block", Run(f"{WHOLE}, ", "a\n", "")),
    ("a stat block", Run(f"{WHOLE}. Natural Armor: +1D ", "(", "")),
    ("a die code", Run("", "-d", "x")),
    ("an item's figures", Run("", ",", "2 days")),
    ("an item's name", Run("shield ", "1", "")),
]


@pytest.fixture(scope="module")
def every_reader(make_api):
    return readers(make_api(DICEREFEREE_RATE_LIMIT="100000000/minute"))


def test_a_reader_that_is_quadratic_is_caught():
    assert growth(Reader(re.compile(" +x").findall, [], 40_000), Run("", " ", "")) > MOST_GROWTH


@pytest.mark.parametrize(("name", "run"), FOUND)
def test_texts_that_are_known_to_be_hard(every_reader, name, run):
    assert growth(every_reader[name], run) <= MOST_GROWTH


def test_seeded_runs_in_every_reader(every_reader):
    for name, reader in every_reader.items():
        for run in runs(reader, "seeded", draws(18 if reader.openings[1:] else 60)):
            assert growth(reader, run) <= MOST_GROWTH, (name, run)


def test_every_pattern_in_the_javascript():
    node_tool(".", "tsc")
    sources = [str(path) for path in (ROOT / "service/dicereferee/web").rglob("*.js")]
    found = in_node(f"""
        import {{readFileSync}} from "node:fs";
        import ts from "{(ROOT / "node_modules/typescript/lib/typescript.js").as_uri()}";
        const patterns = [/ +x/];
        function collect(node) {{
            if (ts.isRegularExpressionLiteral(node)) patterns.push(eval(node.text));
            // A form's field is held to the whole of its pattern.
            if (ts.isPropertyAssignment(node) && node.name.text === "pattern" && node.initializer.text)
                patterns.push(new RegExp(`^(?:${{node.initializer.text}})$`));
            ts.forEachChild(node, collect);
        }}
        for (const path of {sources})
            collect(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest));
        const marks = [...{MARKS!a}, "`", "\\u2028", " Round 1: "];
        function microseconds(pattern, piece, length) {{
            const [text, began] = [piece.repeat(length / piece.length) + "\\n\\0", process.cpuUsage()];
            text.replace(pattern, "");
            return process.cpuUsage(began).user;
        }}
        const growth = (...run) => microseconds(...run, 16000) / Math.max(microseconds(...run, 2000), 1000);
        const isSlow = (...run) => [1, 2, 3].every(() => growth(...run) > {MOST_GROWTH});
        const pieces = marks.flatMap((mark) => [mark, `${{mark}} `, `${{mark}}1`, `${{mark}}a`]);
        const slow = patterns.filter((pattern) => pieces.some((piece) => isSlow(pattern, piece)));
        console.log(JSON.stringify({{patterns: patterns.length, slow: slow.map(String)}}));
    """)
    assert found["patterns"] > 20
    assert found["slow"] == ["/ +x/"], "That one is here to show that the check can fail."
