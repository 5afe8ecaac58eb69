"""From a file's bytes, or a form's text, to lines."""

import codecs
import re
from typing import Final

from rostra.engine.errors import BadInput
from rostra.engine.text import _

MOST_MEGABYTES: Final = 2
MOST_BYTES: Final = MOST_MEGABYTES << 20

_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WORKBOOKS: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FILES: Final = (b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b", b"{\\rtf")
_LINE_END: Final = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROL: Final = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\ufeff]")
_WEB_PAGE: Final = re.compile(r"<(?:!doctype html|html)\b", re.IGNORECASE)


def require_small(size: int) -> None:
    if size > MOST_BYTES:
        raise BadInput(
            _(
                "The posts are larger than %(most)d MB. Paste only this turn’s, or a part of them.",
                most=MOST_MEGABYTES,
            )
        )


def decoded(pasted: bytes | str) -> str:
    """The text, with every line ended by a line feed."""
    require_small(len(pasted))
    if isinstance(pasted, str):
        pasted = codecs.BOM_UTF8 + pasted.encode(errors="replace")
        require_small(len(pasted) - len(codecs.BOM_UTF8))
    if pasted.startswith(_WORKBOOKS):
        raise BadInput(_("The posts are a workbook or an archive. Save them as CSV or as text."))
    text = _text(pasted).rstrip("\x00")
    if pasted.startswith(_OTHER_FILES) or "\x00" in text:
        raise BadInput(_("The posts are not text. Save them as plain text, CSV or JSON."))
    if _WEB_PAGE.match(text.lstrip()):
        raise BadInput(_("The posts are a saved web page. Copy its text from the browser instead."))
    return _CONTROL.sub("", _LINE_END.sub("\n", re.sub("\r{3,}", "\r\r", text)))


def _text(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Without a mark, UTF-16 shows in the zero that goes with each Latin letter.
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) * 4 > len(data[:2000]) and min(even, odd) * 8 < max(even, odd):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, since files that were joined together may differ.
        return "".join(map(_line, data.splitlines(keepends=True)))


def _line(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
