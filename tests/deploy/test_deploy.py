"""nginx and Redis run for real. The rest is checked with its own tools, since it needs an engine to run."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack

import yaml

from dicereferee import __version__
from dicereferee.settings import Settings
from tests.support.duel import Duel
from tests.support.events import Events
from tests.support.nginx import Nginx
from tests.support.processes import ROOT, Redis, Server, free_port, need, run

DEPLOY = ROOT / "deploy"
BROKEN_HTTP = {
    b"GET /health NONSENSE\r\n\r\n": 400,
    b"GET /%zz HTTP/1.1\r\nHost: x\r\n\r\n": 400,
    b"GET /health HTTP/1.1\r\n\r\n": 400,
    b"GET /health?" + b"x" * 9000 + b" HTTP/1.1\r\nHost: x\r\n\r\n": 414,
    b"GET /health HTTP/1.1\r\nHost: x\r\nX: " + b"x" * 9000 + b"\r\n\r\n": 431,
}


def test_a_duel_with_streams_through_nginx_and_the_durable_redis(tmp_path):
    with ExitStack() as stack:
        redis = stack.enter_context(Redis(tmp_path / "redis", config=DEPLOY / "redis.conf"))
        settings = {
            "REDIS_URL": redis.url,
            "DICEREFEREE_RATE_LIMIT": "30/hour",
            "DICEREFEREE_TRUSTED_PROXIES": "127.0.0.1",
        }
        instances = [stack.enter_context(Server(tmp_path / name, settings)) for name in "ab"]
        nginx = stack.enter_context(Nginx(tmp_path / "nginx", *instances))
        api, duel = nginx.api, Duel(nginx.api)
        with Events(f"{nginx.url}{duel.path}/events?token={duel.tokens['spectator']}") as events:
            assert next(events)["version"] == 1
            duel.declare("first")
            assert next(events)["version"] == 2
            duel.respond("second")
            assert [view["phase"] for view in events] == ["finished"]

        assert api.send("GET", "/metrics", None, {}).problem == (404, "not_found")
        assert api.post("/rolls", raw=b" " * 300_000).problem == (413, "body_too_large")
        assert api.post("/campaigns", raw=b'{"name": "Wide"%b}' % (b" " * 9 * 2**20)).status == 201
        assert api.post("/tables/roll", raw=b"{%b}" % (b" " * 2**20)).status == 422
        for sent, status in BROKEN_HTTP.items():
            with socket.create_connection(("127.0.0.1", nginx.port), timeout=30) as connection:
                connection.sendall(sent)
                head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
            assert (int(head.split()[1]), json.loads(body)["status"], b"problem+json" in head) == (status, status, True)
        disguised = [api.get("/tables", headers={"X-Forwarded-For": f"192.0.2.{n}"}).status for n in range(30)]
        assert disguised.count(429) == 6
        for instance in instances:
            assert '"route"' in instance.log
            assert '"warning"' not in instance.log
            instance.kill()
        assert duel.get("gm").problem == (503, "service_unavailable")
    assert "/events" in nginx.log
    assert duel.tokens["spectator"] not in nginx.log


def test_compose():
    config = yaml.safe_load(run(need("docker-compose"), "-f", DEPLOY / "compose.yaml", "config").stdout)
    assert set(config["services"]) == {"nginx", "referee-1", "referee-2", "redis"}
    settings = Settings.from_environment(config["services"]["referee-1"]["environment"])
    assert (settings.rate_limit, settings.api_keys, settings.cors_origins) == ("600/minute", (), ("*",))
    assert "ports" not in config["services"]["redis"]


def test_kubernetes():
    folder = DEPLOY / "kubernetes"
    kustomization = yaml.safe_load((folder / "kustomization.yaml").read_text())
    assert kustomization["images"][0]["newTag"] == __version__
    manifests = [folder / name for name in kustomization["resources"]]
    checked = run(sys.executable, "-m", "kubernetes_validate", "--strict", *manifests)
    assert checked.stdout.count("INFO") == 4, checked.stdout
    (container,) = yaml.safe_load(manifests[0].read_text())["spec"]["template"]["spec"]["containers"]
    assert Settings.from_environment(
        {one["name"]: one["value"] for one in container["env"] if "value" in one}
    ).rate_limit


def test_systemd(tmp_path):
    unit = tmp_path / "dicereferee.service"
    unit.write_text((DEPLOY / unit.name).read_text().replace("/opt/dicereferee", sys.prefix))
    assert unit.name not in run(need("systemd-analyze"), "verify", "--man=no", unit).stderr


def test_the_images_health_check_tells_up_from_down(plain_server):
    line = next(line for line in (ROOT / "Dockerfile").read_text().splitlines() if "urlopen" in line)
    _, *arguments = json.loads(line.strip().removeprefix("CMD"))

    def check(port):
        command = [sys.executable, *(part.replace("8000", str(port)) for part in arguments)]
        return subprocess.run(command, capture_output=True).returncode

    assert (check(plain_server.port), check(free_port())) == (0, 1)
