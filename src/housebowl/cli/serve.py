"""`housebowl serve`."""

import errno
import gc
import ipaddress
import logging
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import uvicorn

from housebowl import HousebowlError
from housebowl.cli.output import say
from housebowl.web.app import create_app
from housebowl.web.limits import MESSAGE_BYTES

_GRACE_SECONDS = 3
_KEEP_ALIVE_SECONDS = 75  # longer than a coach usually thinks


def _url(host: str, port: int) -> str:
    name = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}/"


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        plain = socket.create_server(address[:2], family=family, backlog=1024)
    except (socket.gaierror, UnicodeError):
        raise HousebowlError(f"cannot listen on {host}: there is no such host; try --host 127.0.0.1") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            mend = f"if housebowl is already running, open {_url(host, port)}; otherwise choose another with --port"
            raise HousebowlError(f"port {port} is in use; {mend}") from None
        reason = str(error.strerror).partition(" (")[0].lower()
        raise HousebowlError(f"cannot listen on {host}, port {port}: {reason}; try another --host or --port") from None
    # Only for a socket that names its protocol does asyncio send small packets at once.
    return socket.socket(family, kind, protocol, plain.detach())


def run(host: str, port: int, data: Path | None, browser: bool, names: Sequence[str], rules: Sequence[str]) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        everywhere = ipaddress.ip_address(bound).is_unspecified
        machine = socket.gethostname()
        app = create_app(data, hosts=[host, *names, *([machine, f"{machine}.local"] * everywhere)], rules=rules)
        url = _url(bound if everywhere else host, port)
        say(f"housebowl is at {url}")
        if everywhere:
            say(f"Others on your network can try http://{machine}:{port}/ or this machine's address.")
        say(f"Matches are kept in {app.state.database.path.parent}. Ctrl-C stops the server, and loses nothing.")
        sys.stdout.flush()
        if browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        # The access log is off because a path holds a seat's secret.
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            ws_max_size=MESSAGE_BYTES,
            ws_per_message_deflate=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        gc.freeze()  # so that no collection pauses to walk the libraries
        # A full collection stops every match for a while, and finds little, since play makes no cycles.
        gc.set_threshold(700, 2, 5000)
        sys.setswitchinterval(0.001)  # so that a thread which replays a match hardly delays the others
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
