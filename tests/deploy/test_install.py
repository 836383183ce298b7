"""The package, installed outside the checkout."""

import re
import shutil
import sys

from tests.support.duel import Duel
from tests.support.processes import ROOT, Server, need, run

EVERY_KIND_OF_FILE = ("/", "/web/play.js", "/docs", "/docs/swagger-ui.css", "/openapi.yaml", "/catalog", "/tables")


def check_it_serves(folder, environment):
    with Server(folder, program=[environment / "bin/dicereferee"]) as server:
        assert [server.api.get(path).status for path in EVERY_KIND_OF_FILE] == [200] * len(EVERY_KIND_OF_FILE)
        assert Duel(server.api, {"bot": "shrewd"}).respond("second").ok["phase"] == "finished"
        server.kill()


def test_the_images_build_steps_then_a_wheel_then_a_git_url(tmp_path):
    source, environment = tmp_path / "src", tmp_path / "venv"
    source.mkdir()
    build_stage = (ROOT / "Dockerfile").read_text().split("\nFROM ")[0]
    for verb, step in re.findall(r"^(COPY|RUN) (.*)", build_stage, re.MULTILINE):
        if verb == "RUN":
            # pip's cache is allowed here, to keep the test short.
            step = step.replace("/opt/dicereferee", str(environment)).replace(" --no-cache-dir", "")
            run(re.sub("^python", sys.executable, step), shell=True, cwd=source)
        for name in step.split()[:-1] if verb == "COPY" else ():
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    check_it_serves(tmp_path / "image", environment)

    git = [need("git"), "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    shutil.copy(ROOT / ".gitignore", source)
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *step)
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path / "dist", source)
    for name, requirement in (("wheel", *(tmp_path / "dist").iterdir()), ("git", f"git+{source.as_uri()}")):
        run(environment / "bin/pip", "uninstall", "--yes", "dicereferee")
        run(environment / "bin/pip", "install", requirement)
        check_it_serves(tmp_path / name, environment)
