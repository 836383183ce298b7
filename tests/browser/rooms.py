"""A room with the mod in it: in a running PlanarAlly, or in a small stand-in."""

import json
import threading
import uuid
import zipfile
from contextlib import contextmanager
from functools import partial
from html import unescape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from markdown_it import MarkdownIt
from playwright.sync_api import expect

LOADED = "window.state?.game?.raw.boardInitialized && state.floors.currentLayer.value"
LOCAL_ID = "(window.localId ?? getLocalId)(id)"


def as_text(html):
    return unescape(html.strip().removeprefix("<p>").removesuffix("</p>"))


def download_the_mod(visit, server):
    page = visit(f"{server.url}/#skirmish")
    with page.expect_download() as download:
        page.get_by_role("link", name="download the mod").click()
    return download.value.path()


class Room:
    def __init__(self, visit):
        self.visit, self.tokens = visit, {}

    def tracker(self, page, name):
        """Its value, if this page has it."""
        return page.evaluate(f"(id) => systems.trackers.getAll({LOCAL_ID}, true)[0]?.value", self.tokens[name])

    def is_defeated(self, page, name):
        return page.evaluate(f"(id) => state.properties.readonly.data.get({LOCAL_ID}).isDefeated", self.tokens[name])

    def is_selection_box_clear(self, page):
        box, panel = (page.locator(part).bounding_box() for part in ("#selection-menu", ".dice-referee.panel"))
        return panel["x"] + panel["width"] <= box["x"] or panel["y"] + panel["height"] <= box["y"]


class StandIn(Room):
    def __init__(self, visit, folder):
        super().__init__(visit)
        self.folder, self.events = folder, []

    @contextmanager
    def opened(self):
        events = self.events

        class Handler(SimpleHTTPRequestHandler):
            def do_POST(self):
                events.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                self.answer([])

            def do_GET(self):
                path, _, heard = self.path.partition("?")
                self.answer(events[int(heard) :]) if path == "/events" else super().do_GET()

            def answer(self, reply):
                self.send_response(200)
                self.end_headers()
                self.wfile.write(json.dumps(reply).encode())

            def log_message(self, *_):
                pass

        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=self.folder)) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            self.url = f"http://127.0.0.1:{server.server_port}"
            yield self
            server.shutdown()

    def create(self, mod):
        zipfile.ZipFile(mod).extractall(self.folder)
        (self.folder / "room.js").write_text(Path(__file__).with_name("stand_in.js").read_text())
        (self.folder / "index.html").write_text('<!doctype html><script type="module" src="room.js"></script>')
        self.dm = self.enrol("dm")
        return self.enter("dm")

    def enrol(self, name):
        self.events.append({"player": {"id": len(self.events), "name": name, "role": int(name == "dm")}})
        return name

    def enter(self, name):
        return self.visit(f"{self.url}/?as={name}")

    def place(self, dm, name, hit_points=None, owner=None, hidden=False, invisible=False, variants=False):
        token = self.tokens[name] = str(uuid.uuid4())
        tracker = {
            "uuid": f"{token}-hp",
            "name": "HP",
            "value": hit_points,
            "maxvalue": hit_points,
            "visible": not hidden,
        }
        shared = {"trackers": [tracker] * bool(hit_points), "owners": ["dm", owner]}
        shape = {"uuid": token, "name": name, "nameVisible": not hidden, "isInvisible": invisible}
        self.events.append({"shape": shape | ({"trackers": [], "owners": []} if variants else shared)})
        self.events += [{"shape": {"uuid": f"{token}-parent", "variants": [token]} | shared}] * variants

    def choose(self, dm, entry, *names):
        ids = [self.tokens[name] for name in names]
        dm.wait_for_function("(ids) => window.menus?.length && ids.every((id) => localId(id) >= 0)", arg=ids)
        dm.evaluate("(ids) => { selected.clear(); for (const id of ids) selected.add(localId(id)) }", ids)
        dm.evaluate("(entry) => menus[0]().find(({title}) => title === entry).action()", entry)

    def chat(self, page):
        return [as_text(MarkdownIt().render(line)) for line in page.evaluate("messages")]

    def received(self, page):
        return page.evaluate("received")

    def is_whole(self, dm):
        return dm.evaluate("deletions") == 0


class PlanarAlly(Room):
    """Makes users and a room of its own, under new names."""

    def __init__(self, visit, url):
        super().__init__(visit)
        self.url, self.mark, self.places = url.rstrip("/"), uuid.uuid4().hex[:4], {}
        self.frames = {}

    @contextmanager
    def opened(self):
        yield self

    def create(self, mod):
        self.dm = f"dm-{self.mark}"
        dm = self._register(self.dm)
        assert dm.request.post(f"{self.url}/api/rooms", data={"name": "ford", "logo": -1}).ok
        self._go_in(dm)
        self.invitation = dm.evaluate("state.game.raw.invitationCode")
        dm.evaluate("systems.ui.showDmSettings(true)")
        dm.get_by_text("Mods", exact=True).click()
        dm.locator("input[accept='.pam']").set_input_files(mod)
        dm.locator("input[accept='.pam'] + button").click()
        expect(dm.get_by_text("Mod added successfully.")).to_be_visible()
        dm.evaluate("systems.ui.showDmSettings(false)")
        return dm

    def enrol(self, name):
        page = self._register(name := f"{name}-{self.mark}")
        assert page.request.post(f"{self.url}/api/invite", data={"code": self.invitation}).ok
        page.close()
        return name

    def enter(self, name):
        page = self.visit(f"{self.url}/api/version")
        assert page.request.post(f"{self.url}/api/login", data={"username": name, "password": self.mark}).ok
        return self._go_in(page)

    def place(self, dm, name, hit_points=None, owner=None, hidden=False, invisible=False, variants=False):
        dm.wait_for_function(LOADED)
        self.places[name] = place = (100 + 80 * len(self.places), 300)
        dm.mouse.click(*place, button="right")
        dm.get_by_text("Create basic token").locator("visible=true").click()
        dm.locator("#createtokendialog-name").fill(name[0])
        dm.locator("#createtokendialog-name").press("Enter")
        expect(dm.locator("#createtokendialog-name")).to_be_hidden()
        dm.mouse.click(*place)
        dm.wait_for_function("state.selected.raw.selected.size === 1")
        self.tokens[name] = dm.evaluate(
            """([name, value, owner, visible, invisible]) => {
                const [[id], sync] = [state.selected.raw.selected, {server: true, ui: true}];
                systems.properties.setName(id, name, sync);
                systems.properties.setNameVisible(id, visible, sync);
                const look = {name: "HP", draw: true, primaryColor: "#9c2b23", secondaryColor: "#ddd"};
                const uuid = crypto.randomUUID();
                if (value) systems.trackers.add(id, {uuid, value, maxvalue: value, visible, ...look}, sync);
                systems.properties.setIsInvisible(id, invisible, sync);
                if (owner) systems.access.addAccess(id, owner, {edit: true, movement: true, vision: true}, sync);
                systems.selected.clear();
                return getGlobalId(id);
            }""",
            [name, None if variants else hit_points, owner, not hidden, invisible],
        )
        if variants:
            self._give_variants(dm, name, hit_points)

    def _give_variants(self, dm, name, hit_points):
        """As a DM does it, with a picture from the asset manager. Then it gets a tracker that they share."""
        dm.evaluate("(id) => systems.selected.set(getLocalId(id))", self.tokens[name])
        dm.locator("#selection-edit-button").click()
        dm.locator("#add-variant").click()
        expect(dm.get_by_role("button", name="Pick")).to_be_visible()
        picture = dm.screenshot(clip={"x": 0, "y": 0, "width": 50, "height": 50})
        dm.locator("#files").set_input_files({"name": "wounded.png", "mimeType": "image/png", "buffer": picture})
        dm.locator(".inode.file").last.click()
        dm.get_by_role("button", name="Pick").dispatch_event("click")
        dm.locator(".modal-body input:visible").last.fill("Wounded")
        dm.keyboard.press("Enter")
        dm.wait_for_function("activeShapeStore.state.parentUuid !== undefined")
        self.tokens[name] = dm.evaluate(
            """([name, value]) => {
                const [{id, parentUuid}, sync] = [activeShapeStore.state, {server: true, ui: true}];
                systems.properties.setName(id, name, sync);
                systems.properties.setNameVisible(id, true, sync);
                const look = {name: "HP", visible: true, draw: true, primaryColor: "#9c2b23", secondaryColor: "#ddd"};
                systems.trackers.add(parentUuid, {uuid: crypto.randomUUID(), value, maxvalue: value, ...look}, sync);
                activeShapeStore.setShowEditDialog(false);
                systems.selected.clear();
                return getGlobalId(id);
            }""",
            [name, hit_points],
        )
        # Until it has faded, the dialog takes the next click.
        expect(dm.locator("#add-variant")).to_be_hidden()

    def choose(self, dm, entry, *names):
        dm.wait_for_function("window.state?.ui?.raw.shapeContextMenuEntries.length")
        dm.evaluate(
            "(ids) => systems.selected.set(...ids.map((id) => getLocalId(id)))", [self.tokens[n] for n in names]
        )
        dm.mouse.click(*self.places[names[0]], button="right")
        dm.get_by_text(entry).click()

    def chat(self, page):
        return [as_text(line) for line in page.evaluate("state.chat.raw.messages.map(({content}) => content)")]

    def received(self, page):
        return self.frames[page]

    def is_whole(self, dm):
        return dm.evaluate("(ids) => ids.every((id) => getLocalId(id) !== undefined)", list(self.tokens.values()))

    def _register(self, name):
        page = self.visit(f"{self.url}/api/version")
        assert page.request.post(f"{self.url}/api/register", data={"username": name, "password": self.mark}).ok
        return page

    def _go_in(self, page):
        release = page.request.get(f"{self.url}/api/version").json()["release"]
        page.evaluate("(release) => localStorage['last-version'] = release", release)
        frames = self.frames.setdefault(page, [])
        page.on(
            "websocket",
            lambda socket: (
                self.url[4:] in socket.url and socket.on("framereceived", lambda sent: frames.append(str(sent)))
            ),
        )
        page.goto(f"{self.url}/game/dm-{self.mark}/ford")
        page.wait_for_function(LOADED, timeout=60_000)
        return page
