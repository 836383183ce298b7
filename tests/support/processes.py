"""Real servers on loopback, each stopped by its process id."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
import redis
import requests

from tests.support.client import HttpClient

ROOT = Path(__file__).parents[2]


def need(*names):
    """The first of these programs that is installed. Without one the test is skipped, or fails in CI."""
    for name in names:
        if found := shutil.which(name):
            return found
    pytest.skip(f"{names[0]} is not installed")


def node_tool(folder, name):
    """A program from the folder's package.json, which scripts/get-test-tools.sh installs."""
    need("node")
    return need(str(ROOT / folder / "node_modules/.bin" / name))


def run(*command, environment=None, **options):
    """Runs a program that has to succeed."""
    ran = subprocess.run(command, capture_output=True, text=True, env=clean_environment(**environment or {}), **options)
    assert ran.returncode == 0, ran.stdout[-12000:] + ran.stderr[-4000:]
    return ran


def _ports():
    # Below the range that outgoing connections use, and apart from the other test workers' ports.
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:])
    first = 11000 + worker % 9 * 1000
    for step in range(1000):
        yield first + (os.getpid() * 97 + step) % 1000


_PORTS = _ports()


def free_port():
    for port in _PORTS:
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("No port is free.")


def eventually(check, seconds=20):
    """Retries until `check` returns something true."""
    give_up = time.monotonic() + seconds
    while True:
        try:
            if result := check():
                return result
            failure = AssertionError(f"Still {result!r} after {seconds} s.")
        except (AssertionError, OSError, redis.RedisError) as error:
            failure = error
        if time.monotonic() > give_up:
            raise failure
        time.sleep(0.05)


def clean_environment(**extra):
    ours = ("DICEREFEREE_", "REDIS_URL", "PROMETHEUS_", "MAKE")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)} | extra


class Process:
    def __init__(self, folder, command, environment=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.command, self.environment = folder, [str(part) for part in command], environment or {}
        self.log_path = folder / "output.log"
        self.process = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.stop()

    @property
    def log(self):
        return self.log_path.read_text()

    def start(self):
        with self.log_path.open("a") as log:
            self.process = psutil.Popen(
                self.command,
                cwd=self.folder,
                env=clean_environment(**self.environment),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        eventually(lambda: self.process.poll() is not None or self.is_ready(), 60)
        assert self.process.poll() is None, self.log
        return self

    def is_ready(self):
        socket.create_connection(("127.0.0.1", self.port), timeout=1).close()
        return True

    def family(self):
        if self.process is None or self.process.poll() is not None:
            return []
        return [self.process, *self.process.children(recursive=True)]

    def stop(self):
        if self.family():
            self.process.resume()
            self.process.terminate()
            with contextlib.suppress(psutil.TimeoutExpired):
                self.process.wait(10)
        self.kill()

    def kill(self):
        family = self.family()
        for member in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                member.kill()
        if family:
            self.process.wait()
            eventually(lambda: all(_has_ended(member) for member in family))


def _has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Redis(Process):
    def __init__(self, folder, *options, config=None, **client_options):
        self.port = free_port()
        durable = [config] if config else ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
        where = ["--port", self.port, "--bind", "127.0.0.1", "--dir", folder]
        super().__init__(folder, [need("redis-server"), *durable, *where, *options])
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis("127.0.0.1", self.port, socket_timeout=5, protocol=2, retry=None, **client_options)

    def is_ready(self):
        return self.client.ping()


class Server(Process):
    def __init__(self, folder, environment=None, workers=1, program=(sys.executable, "-m", "dicereferee")):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = HttpClient(self.url)
        environment = {"DICEREFEREE_DATA_DIR": str(folder / "data"), "PROMETHEUS_MULTIPROC_DIR": str(folder)} | (
            environment or {}
        )
        super().__init__(folder, [*program, "serve", "--port", self.port, "--workers", workers], environment)

    def is_ready(self):
        return requests.get(f"{self.url}/health", timeout=30).ok

    @property
    def workers(self):
        return self.process.children()

    @property
    def printed_address(self):
        return re.search(r"is at (\S+)", self.log)[1]


def refusal_to_start(port=0, **environment):
    command = [sys.executable, "-m", "dicereferee", "serve", "--port", str(port)]
    ended = subprocess.run(command, env=clean_environment(**environment), capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout) == (1, "")
    (line,) = ended.stderr.splitlines()
    return line
