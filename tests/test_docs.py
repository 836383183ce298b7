"""The docs' examples run as written, and give the output shown."""

import os
import re
import runpy
import sys
from pathlib import Path

import icepool
import pytest

from dicereferee.settings import VARIABLES, Settings
from tests.support.processes import ROOT, need, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(page, language):
    return "".join(text for kind, text in BLOCK.findall(page.read_text()) if kind == language)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name)
def test_the_examples(plain_server, tmp_path, page):
    need("curl"), need("jq"), need("openssl")
    script = blocks(page, "sh").replace("localhost:8000", f"127.0.0.1:{plain_server.port}")
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    ran = run("bash", "-e", "-c", script, cwd=tmp_path, environment={"PATH": path})
    assert ran.stdout.strip() == blocks(page, "text").strip()


@pytest.mark.parametrize(
    ("page", "last_line"), [("client.md", r".* wins\."), ("modules.md", r".*Victory .*|.* wins?\b.*")]
)
def test_the_javascript_examples(plain_server, tmp_path, page, last_line):
    (tmp_path / "package.json").write_text("{}")
    install = blocks(ROOT / "docs/client.md", "console").replace("http://localhost:8000", plain_server.url)
    here = {"npm_config_cache": str(tmp_path), "npm_config_audit": "false", "npm_config_update_notifier": "false"}
    need("curl"), need("npm")
    run("bash", "-e", "-c", install, cwd=tmp_path, environment=here)
    script = blocks(ROOT / "docs" / page, "js").replace("http://localhost:8000", plain_server.url)
    *_, told, ending = run(
        "node", "--input-type=module", "--eval", script, cwd=tmp_path, timeout=60
    ).stdout.splitlines()
    assert (bool(re.fullmatch(last_line, told)), ending) == (True, "finished"), told


def test_the_figures_on_dodging_are_an_oracles():
    def damage(shooting, dodging):
        return max((shooting.count(face) for face in dodging), default=0)

    shots = [icepool.map(damage, icepool.d6.pool(5), icepool.d6.pool(dice).unique()) for dice in (1, 2, 4, 6, 10)]
    rules = (ROOT / "docs/rules.md").read_text()
    assert " | ".join(f"{float(shot.probability('>', 0)):.0%}" for shot in shots) in rules
    assert " | ".join(f"{float(shot.mean()):.2f}" for shot in shots) in rules


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text()):
        assert (page.parent / path).exists(), path
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in (page.parent / path).read_text().lower(), anchor


def test_every_setting_is_documented_with_its_default():
    documented = dict(re.findall(r"^\| `(\w+)` \|([^|]*)\|", (ROOT / "docs/settings.md").read_text(), re.MULTILINE))
    assert set(VARIABLES) == set(documented) - {"PROMETHEUS_MULTIPROC_DIR"}
    defaults = {name: match[1] for name, text in documented.items() if (match := re.fullmatch(" `(.*)` ", text))}
    assert len(defaults) > 10
    assert Settings.from_environment(defaults | {"REDIS_URL": "redis://a"}) == Settings(redis_url="redis://a")


def test_the_chart_is_drawn_from_the_shipped_solution():
    assert runpy.run_path(ROOT / "scripts/chart.py")["chart"]() == (ROOT / "docs/bluffing.svg").read_text()
