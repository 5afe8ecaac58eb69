"""The unit's settings and the nginx configuration of docs/hosting.md, in real processes."""

import json
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPResponse
from pathlib import Path

import httpx
import pytest
import typer

from rostra.cli.app import app
from tests.server.clients import Api, bearer, first_move, ok, path_of, problem, until
from tests.servers import reserved

GUIDE = (Path(__file__).parents[3] / "docs/hosting.md").read_text()
SCRAPER = "s" * 43  # as long as a session's token
MAIN = """daemon off; master_process off; pid {0}/pid; error_log {0}/main.log; events {{}}
http {{
    access_log {0}/main.log;
    client_body_temp_path {0}/t; proxy_temp_path {0}/t; fastcgi_temp_path {0}/t;
    uwsgi_temp_path {0}/t; scgi_temp_path {0}/t;
    include {0}/rostra.conf;
}}"""


def block(language):
    return re.search(rf"```{language}\n(.*?)```", GUIDE, re.S)[1]


@contextmanager
def own_ports():
    """A stand-in for each port of the guide."""
    with ExitStack() as held:
        names = ("8000", "80", "443", "[::]:80", "[::]:443")
        yield {name: held.enter_context(reserved()) for name in names}


def listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@contextmanager
def running(command, port, log, **options):
    with log.open("w") as output:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=output, **options)
    try:
        until(lambda: process.poll() is not None or listens(port))
        assert process.poll() is None, log.read_text()
        yield process
    finally:
        process.kill()
        process.wait()


class Secure(Api):
    """Calls through nginx from one of loopback's addresses, and checks the certificate."""

    def __init__(self, port, certificate, source):
        trust = ssl.create_default_context(cafile=certificate)
        transport = httpx.HTTPTransport(verify=trust, local_address=source)
        httpx.Client.__init__(
            self, base_url=f"https://127.0.0.1:{port}", transport=transport, timeout=60
        )
        self.headers["host"] = "rostra.example"


@dataclass
class Hosted:
    folder: Path
    rostra: subprocess.Popen
    ports: dict
    stack: ExitStack

    def visitor(self, number):
        client = Secure(self.ports["443"], self.folder / "fullchain.pem", f"127.0.0.{number}")
        return self.stack.enter_context(client)

    def records(self):
        return [json.loads(line) for line in (self.folder / "unit.log").read_text().splitlines()]


@contextmanager
def hosting(folder, ports):
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    if not (nginx and shutil.which("openssl") and sys.platform == "linux"):
        lacking = "this needs Linux, nginx and openssl"
        (pytest.fail if os.environ.get("ROSTRA_REQUIRE_NGINX") else pytest.skip)(lacking)

    def here(text):
        text = re.sub(r"listen ([\d:\[\]]+)", lambda at: f"listen 127.0.0.1:{ports[at[1]]}", text)
        folders = "/var/log/nginx|/var/lib/rostra|/etc/letsencrypt/live/rostra.example"
        return re.sub(folders, str(folder), re.sub(r"\b8000\b", str(ports["8000"]), text))

    certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=rostra"
    certify += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *certify.split()], cwd=folder, check=True, capture_output=True)
    (folder / "rostra.conf").write_text(here(block("nginx")))
    (folder / "nginx.conf").write_text(MAIN.format(folder))
    unit = here(block("ini"))
    settings = dict(re.findall(r"^Environment=(\w+)=(.*)", unit, re.M))
    settings |= {"ROSTRA_LIMIT": "matches=2,streams=1", "ROSTRA_METRICS_TOKEN": SCRAPER}
    words = re.search(r"^ExecStart=\S+/rostra (.*)", unit, re.M)[1].split()
    serve, proxy = [sys.executable, "-m", "rostra", *words], [nginx, "-c", f"{folder}/nginx.conf"]
    with ExitStack() as stack:
        started = running(serve, ports["8000"], folder / "unit.log", env=os.environ | settings)
        rostra = stack.enter_context(started)
        stack.enter_context(running([*proxy, "-e", "stderr"], ports["443"], folder / "nginx.log"))
        yield Hosted(folder, rostra, ports, stack)


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    with own_ports() as ports, hosting(tmp_path_factory.mktemp("hosted"), ports) as shared:
        yield shared


@pytest.fixture
def hosted_alone(tmp_path):
    with own_ports() as ports, hosting(tmp_path, ports) as own:
        yield own


def test_every_flag_of_serve_is_in_the_guide_and_has_its_variable():
    for option in typer.main.get_command(app).commands["serve"].params:
        assert f"`{option.opts[0]} " in GUIDE
        assert f"ROSTRA_{option.name.upper()}" in f"{option.envvar} {option.help}"


def test_a_move_reaches_an_open_stream_at_once(hosted):
    table = hosted.visitor(2).create()
    with table.stream("pompey", after=table.see("pompey")["seq"]) as stream:
        table.act("caesar")
        assert next(stream)["data"]["kind"] == "discarded"
        assert "watched" in problem(table.get(None, "/stream"), 429)["detail"]


def test_each_visitor_has_their_own_limits_whatever_they_claim(hosted):
    greedy, wish = hosted.visitor(3), {"game": "caesar"}
    claims = [{"x-forwarded-for": f"192.0.2.{number}"} for number in range(3)]
    answers = [greedy.post("/api/matches", json=wish, headers=claim) for claim in claims]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    hosted.visitor(4).create()


def test_the_largest_paste_gets_past_the_proxy(hosted):
    table = hosted.visitor(5).create(game="imperium", by_posts=True, others="open")
    refused = table.post("host", "/desk/review", {"text": "x" * 7_000_000})
    assert "2 MB" in problem(refused, 413)["detail"]


def test_metrics_need_their_token(hosted):
    visitor = hosted.visitor(6)
    ok(visitor.get("/health"))
    for token in (None, "t" * 43):
        problem(visitor.get("/metrics", headers=bearer(token)), 404)
    text = ok(visitor.get("/metrics", headers=bearer(SCRAPER))).text
    assert 'rostra_requests_total{method="GET",route="/health",status="200"} 1.0' in text


def test_a_head_that_never_ends_is_cut_off(hosted):
    with socket.create_connection(("127.0.0.1", hosted.ports["8000"]), 30) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nx: ".ljust(64 * 1024 + 1, b"x"))
        assert connection.recv(99).startswith(b"HTTP/1.1 431")


def test_sigterm_finishes_the_action_in_hand_and_no_log_ever_has_a_token(hosted_alone):
    hosted = hosted_alone
    visitor = hosted.visitor(7)
    ok(visitor.get("/metrics", headers=bearer(SCRAPER)))
    table = visitor.create(seats={"pompey": "open"})
    link = table.made["invitations"]["pompey"]
    assert link.startswith("https://rostra.example/join/")
    invitation, came_from = path_of(link), {"referer": link}
    assert "Secure" in ok(visitor.get(invitation)).headers["set-cookie"]
    ok(visitor.get("/sign-in", params={"back": invitation}, headers=came_from))
    ok(visitor.get(f"{invitation}/mistyped"), 404)
    ok(visitor.get(f"/matches/{table.tokens['host']}"), 404)
    with Api(f"http://127.0.0.1:{hosted.ports['80']}") as plain:
        assert ok(plain.get(invitation), 308).headers["location"] == link
    seated = ok(visitor.accept(link), 201).json()["token"]
    device = path_of(table.post("caesar", "/devices").json()["link"])
    ok(visitor.get(device))

    sight = table.see("caesar")
    body = json.dumps({"at": sight["at"], "action": first_move(sight)}).encode()
    head = f"POST {table.path}/actions HTTP/1.1\r\nhost: a\r\ncontent-length: {len(body)}\r\n"
    head += f"authorization: Bearer {table.tokens['caesar']}\r\nexpect: 100-continue\r\n\r\n"
    with (
        socket.create_connection(("127.0.0.1", hosted.ports["8000"]), 30) as slow,
        table.stream(None) as stream,
    ):
        slow.sendall(head.encode())
        assert b"100 Continue" in slow.recv(99)
        next(stream)
        hosted.rostra.send_signal(signal.SIGTERM)
        list(stream)  # A stream that was cut off would raise.
        slow.sendall(body)
        answer = HTTPResponse(slow)
        answer.begin()
        assert json.load(answer)["seq"] > sight["seq"]
    assert hosted.rostra.wait(60) == 0
    ok(visitor.get(invitation, headers=came_from), 502)

    until(lambda: " 502 " in (hosted.folder / "rostra.log").read_text())
    logs = "".join(file.read_text() for file in hosted.folder.glob("*.log"))
    secrets = [seated, table.tokens["caesar"], table.tokens["host"], SCRAPER]
    secrets += [visitor.cookies["rostra_guest"], invitation[-32:], device[-32:]]
    assert [secret for secret in secrets if secret[:12] in logs] == []
    assert 'GET "/join/..." 200' in logs
    records = hosted.records()
    assert {record["level"] for record in records} == {"info"}
    assert (records[0]["message"], records[-1]["message"]) == ("Started", "Stopped")
    told = {"route": "/join/{token}", "method": "GET", "status": 200, "client": "127.0.0.7"}
    assert any(told.items() <= record.items() for record in records)
