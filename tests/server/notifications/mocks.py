"""A web service and a mail server on loopback, which keep what they are sent."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler, ThreadingTCPServer

from tests.server.clients import PATIENCE_SECONDS


@dataclass
class Received:
    path: str
    body: bytes
    status: int

    @property
    def json(self):
        return json.loads(self.body)


class _Answering(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers.get("content-length", 0)))
        script = service.statuses.get(self.path)
        status = script.pop(0) if script else 200
        service.received.append(Received(self.path, body, status))
        if self.path == "/slow":
            service.answer_slow.wait(PATIENCE_SECONDS)
        self.send_response(status)
        self.send_header("location", "/redirected")
        self.send_header("content-length", "2")
        self.end_headers()
        self.wfile.write(b"{}")

    def log_message(self, *_arguments):
        pass


class WebService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Answering)
        self.host = f"127.0.0.1:{self.server_address[1]}"
        self.received = []
        self.statuses = {}
        """For a path, the answers to its next requests."""
        self.answer_slow = threading.Event()

    def at(self, name):
        return [each for each in self.received if each.path.startswith(f"/{name}")]

    def taken(self, name):
        return [each.json for each in self.at(name) if each.status == 200]

    def titles(self, name):
        return [each["title"] for each in self.taken(name)]


class _Mailing(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 mock\r\n")
        recipients = []
        for line in self.rfile:
            verb = line[:4].upper()
            if verb == b"QUIT":
                break
            if verb == b"RCPT":
                recipients.append(line.decode().partition("<")[2].partition(">")[0])
            if verb == b"DATA":
                self.wfile.write(b"354 go on\r\n")
                data = b"".join(iter(self.rfile.readline, b".\r\n"))
                mail = message_from_bytes(data, policy=policy.default)
                mail.recipients, mail.text = recipients, mail.get_body().get_content()
                self.server.received.append(mail)
            self.wfile.write(b"250 ok\r\n")
        self.wfile.write(b"221 bye\r\n")


class MailServer(ThreadingTCPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Mailing)
        self.url = f"smtp://127.0.0.1:{self.server_address[1]}"
        self.received = []


@contextmanager
def serving(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
