"""Hands one message to Apprise. It blocks, so it is run in a thread."""

import logging
import threading
from typing import TYPE_CHECKING, Final

from msgspec import Struct

if TYPE_CHECKING:
    from apprise import Apprise

PATIENCE_SECONDS: Final = 60
_WAITS: Final = "cto=5&rto=20"
_loading: Final = threading.Lock()


class Message(Struct, frozen=True):
    title: str = ""
    body: str = ""
    map: bytes | None = None


def _opened(url: str) -> "Apprise":
    """Empty if Apprise cannot read the URL."""
    with _loading:
        from apprise import Apprise, AppriseAsset  # its first use costs a second

        # Both log URLs, which are secrets.
        logging.getLogger("apprise").disabled = True
        logging.getLogger("urllib3").setLevel(logging.CRITICAL)
        asset = AppriseAsset(app_id="Rostra", app_desc="Rostra", http_redirects=False)
        sender = Apprise(asset=asset)
        sender.add(f"{url}&{_WAITS}")
        return sender


def is_readable(url: str) -> bool:
    return len(_opened(url)) == 1


def send(url: str, message: Message) -> bool:
    """Whether the service took it. One that takes no pictures does without the map."""
    sender = _opened(url)
    if len(sender) != 1:
        return False
    from apprise.attachment.memory import AttachMemory

    attached = None
    if message.map and sender[0].attachment_support:
        attached = AttachMemory(message.map, "map.png", "image/png")  # type: ignore[no-untyped-call]
    if not (message.body or attached):
        return True
    return bool(
        sender.notify(
            message.body,
            message.title,
            body_format="text",
            attach=attached,
            timeout=PATIENCE_SECONDS,
        )
    )
