"""Serves the preview: the site at the root, and Zary's own pages under /_zary/."""

import json
import mimetypes
import os
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from urllib.parse import parse_qs, unquote, urlsplit

from zary import limits
from zary.engine.files import contents
from zary.model.edition import Theme
from zary.preview.builds import Preview, State
from zary.read.report import describe
from zary.write.environment import environment
from zary.write.page import file_of

LOOPBACK = "127.0.0.1"
PORTS_TRIED = 20
LONG_POLL = 25  # seconds for which a page's request for the next build's outcome stays open
HTML = "text/html; charset=utf-8"
TYPES = {".js": "text/javascript", ".css": "text/css"}  # Windows' registry may say otherwise


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # there it would take a port that is in use
    block_on_close = False
    preview: Preview

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own looks the host's name up, which can stall

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_address[1]}/"


def listen(preview: Preview, port: int) -> Server:
    """On the given port or, if it is busy, on one of the next."""
    for candidate in range(port, min(port + PORTS_TRIED, 2**16)):
        with suppress(OSError):
            server = Server((LOOPBACK, candidate), Handler)
            break
    else:
        server = Server((LOOPBACK, 0), Handler)
    server.preview = preview
    return server


class Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # the page was closed or reloaded
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass

    def do_GET(self) -> None:
        # A foreign name that resolves to loopback would let a web page read the drafts.
        if self.headers.get("Host", "").partition(":")[0] not in (LOOPBACK, "localhost"):
            return self.send_error(HTTPStatus.FORBIDDEN)
        url, preview = urlsplit(self.path), self.server.preview
        path, state = unquote(url.path).removeprefix("/"), preview.state
        query = {name: values[0] for name, values in parse_qs(url.query).items()}
        if path == "_zary/news":
            state = preview.state_after(query.get("after", ""), LONG_POLL)
            return self.reply(json.dumps(self.outcome_of(state)).encode(), "application/json")
        if path == "_zary/":
            return self.page(self.side_by_side(query.get("issue", ""), state), state)
        if path.startswith("_zary/mail/") and (mail := self.read(path.removeprefix("_zary/"))):
            return self.reply(self.at_home(mail, state), HTML)
        if path.startswith("search/index/"):
            with suppress(KeyError, OSError):
                index = preview.search_index()
                return self.reply(index[path.removeprefix("search/index/")], type_of(path))
        if piece := preview.advisor_file(path):
            return self.reply(piece, type_of(path))
        return self.site_file(path, state)

    def site_file(self, path: str, state: State) -> None:
        if (data := self.read(f"site/{file_of(path)}")) is not None:
            is_page = file_of(path).endswith(".html")
            return self.page(data, state) if is_page else self.reply(data, type_of(path))
        if path == "_zary" or (not path.startswith("/") and self.read(f"site/{path}/index.html")):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"{urlsplit(self.path).path}/")
            return self.end_headers()
        not_found = self.read("site/404.html") or fill("blank.html", state)
        return self.page(self.at_home(not_found, state), state, HTTPStatus.NOT_FOUND)

    def side_by_side(self, wanted: str, state: State) -> bytes:
        headers = state.newsletter.headers if state.newsletter else []
        if not headers:
            return fill("blank.html", state)
        issue = next((header for header in headers if str(header.number) == wanted), headers[-1])
        html, text = (self.read(f"mail/{issue.number}.{kind}") or b"" for kind in ("html", "txt"))
        sizes = {"size": len(html), "limit": limits.MAIL_BYTES}
        shown = {"text": text.decode(), "warnings": self.outcome_of(state)["warnings"], **sizes}
        return fill("forms.html", state, issue=issue, issues=headers, **shown)

    def read(self, path: str) -> bytes | None:
        if ".." in path or any(sign in path for sign in "\\:\0"):
            return None
        return contents(os.path.join(self.server.preview.out, path))

    def at_home(self, html: bytes, state: State) -> bytes:
        """Absolute links lead here instead, as the issue and its pictures are not published yet."""
        if not state.newsletter:
            return html
        return html.replace(state.newsletter.edition.site.base_url.encode(), b"/")

    def page(self, html: bytes, state: State, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.reply(html + fill("live.html", state, outcome=self.outcome_of(state)), HTML, status)

    def reply(self, body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        hashed = self.path.startswith("/assets/") and status == HTTPStatus.OK
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=86400, immutable" if hashed else "no-store")
        self.end_headers()
        self.wfile.write(body)

    def outcome_of(self, state: State) -> dict[str, str]:
        """What an open page is told of the latest build."""
        folder = self.server.preview.folder
        return {
            "turn": state.attempt,
            "pages": state.pages,
            "mistake": describe(state.of_severity("error"), folder),
            "warnings": describe(state.of_severity("warning"), folder),
        }


def fill(name: str, state: State, **values: object) -> bytes:
    """From the default theme, so that a broken template of the editor's cannot hide its error."""
    template = environment(Theme(state.language)).get_template(f"preview/{name}")
    return template.render(state=state, **values).encode()


def type_of(path: str) -> str:
    known = TYPES.get(os.path.splitext(path)[1]) or mimetypes.guess_type(path)[0]
    return known or "application/octet-stream"
