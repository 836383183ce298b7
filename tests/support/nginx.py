"""deploy/nginx.conf, run for real. Only its addresses and its folders are changed."""

from tests.support.client import HttpClient
from tests.support.processes import ROOT, Process, free_port, need


class Nginx(Process):
    def __init__(self, folder, *instances):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = HttpClient(self.url)
        super().__init__(folder, [need("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr", "-g", "daemon off;"])
        temporary = "".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        changes = {
            "listen 8080": f"listen 127.0.0.1:{self.port}",
            "/tmp/nginx.pid": "nginx.pid",
            "http {": f"http {{{temporary}",
        }
        changes |= {f"referee-{n}:8000": f"127.0.0.1:{one.port}" for n, one in enumerate(instances, start=1)}
        config = (ROOT / "deploy/nginx.conf").read_text()
        for old, new in changes.items():
            assert old in config
            config = config.replace(old, new)
        (folder / "nginx.conf").write_text(config)
