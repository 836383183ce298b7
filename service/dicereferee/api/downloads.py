"""What is packed from the pages' own files: the client as an npm package, and the mod for PlanarAlly."""

import gzip
import io
import json
import re
import tarfile
import zipfile
from functools import cache
from urllib.parse import urlsplit

from flask import Blueprint, Response, request

from dicereferee import __version__
from dicereferee.api.http.problems import Problem
from dicereferee.api.http.replies import unless_unchanged
from dicereferee.api.pages import WEB

downloads = Blueprint("downloads", __name__)

_PACKAGE = {
    "name": "dicereferee",
    "version": __version__,
    "description": "The client of Dice Referee",
    "license": "MIT",
    "type": "module",
    "main": "./index.js",
    "types": "./index.d.ts",
    "exports": "./index.js",
}


@downloads.get("/web/client.tgz")
def client_package() -> Response:
    response = Response(_packed_client(), mimetype="application/gzip")
    response.add_etag()
    return unless_unchanged(response)


@cache
def _packed_client() -> bytes:
    """A lock file records its hash. So it has no dates in it, and no compression, which differs from zlib to zlib."""
    files = {file.name: file.read_bytes() for part in ("client", "declarations") for file in (WEB / part).iterdir()}
    files["package.json"] = json.dumps(_PACKAGE, indent=2).encode()
    packed = io.BytesIO()
    with (
        gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=0, mtime=0) as zipped,
        tarfile.open(fileobj=zipped, mode="w") as package,
    ):
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(content)
            package.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


@downloads.get("/web/planarally.pam")
def planarally_mod() -> Response:
    """`at` is this server's address as browsers see it, which behind a proxy only they know."""
    address = request.args.get("at", request.url_root).rstrip("/")
    # The mod runs what it finds at that address, so a link to this server must not be able to name another.
    named = re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?(/[\w.~/-]*)?", address, re.ASCII)
    if not named or named[1].strip("[]").lower() != urlsplit(request.url_root).hostname:
        detail = "`at` must be an address of this server. A proxy in front of it has to pass on the Host header."
        raise Problem(409, "other_server", detail)
    files = {
        "mod.toml": (WEB / "planarally/mod.toml").read_text() + f'version = "{__version__}"\n',
        "index.js": (WEB / "planarally/loader.js").read_text().replace("../client/reach.js", "./reach.js"),
        "reach.js": (WEB / "client/reach.js").read_text(),
        "server.js": f"export const SERVER = {json.dumps(address)};\n",
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as mod:
        for name, text in files.items():
            mod.writestr(zipfile.ZipInfo(name), text)
    named_file = {"Content-Disposition": "attachment; filename=dice-referee.pam", "Cache-Control": "no-store"}
    return Response(packed.getvalue(), mimetype="application/zip", headers=named_file)
