"""Serves what scripts/site wrote, which TEEKO_SITE names, as the poorest of web servers would."""
import os
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = os.environ.get("TEEKO_SITE")
# The folder of the page's parts.
PARTS = SITE and re.search('<base href="(.*?)">', Path(SITE, "index.html").read_text())[1]
PATH = "/~ann/two%20words/"
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript",
         ".svg": "image/svg+xml"}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def parse_request(self):
        understood = super().parse_request()
        self.server.requests.append((self.command, self.path.removeprefix(PATH)))
        return understood

    def do_GET(self):
        name = self.path.partition("?")[0].removeprefix(PATH) or "index.html"
        file = Path(SITE, name)
        if name.startswith("/") or ".." in name or not file.is_file() or (
                name.removeprefix(PARTS) in self.server.lost):
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", file.stat().st_size)
        self.end_headers()
        self.wfile.write(file.read_bytes())

    def log_message(self, *_):
        pass


class StaticSite(ThreadingHTTPServer):
    """It notes its `requests`, and does not find the files that are `lost`."""
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}"
        self.requests, self.lost = [], set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_):
        pass  # a browser hangs up on whatever it no longer needs

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
