import sys

from playwright.sync_api import expect

from tests.support.processes import ROOT, Process, free_port, need, node_tool, run

EXAMPLE = ROOT / "examples/typescript"


def test_a_generated_client_plays_a_duel_from_another_origin(visit, plain_server, tmp_path):
    node_tool(EXAMPLE, "openapi-typescript")
    run(need("npm"), "run", "build", cwd=EXAMPLE)
    port = free_port()
    site = Process(tmp_path, [sys.executable, "-m", "http.server", port, "--bind", "127.0.0.1", "-d", EXAMPLE])
    site.port = port
    with site:
        chat = visit(f"http://127.0.0.1:{port}/?server={plain_server.url}").locator("#chat li")
        expect(chat.last).to_contain_text(" wins.")
        expect(chat.first).to_have_text("Round 1: Sigrun has rolled, and is to claim.")
