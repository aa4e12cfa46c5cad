import signal
import socket
import sys
import threading
import webbrowser
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError, call_command
from django.core.wsgi import get_wsgi_application
from django.db import connection
from waitress.server import create_server

from summarizer import turns
from summarizer.exposure import is_loopback, listening_on
from summarizer.formats.limits import MAX_COLLECTION_BYTES, MEGABYTE
from summarizer.management.base import OperatorCommand
from summarizer.management.link import link_to
from summarizer.management.processes import own_worker


class Command(OperatorCommand):
    help = "Run the app, and open it in a browser."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="any address but loopback needs sign-in")
        parser.add_argument("--port", type=int, default=8000, help="by default %(default)s")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, *args: Any, host: str, port: int, no_browser: bool, **options: Any) -> None:
        if not 0 <= port <= 65535:  # the resolver would wrap it round to another port
            raise CommandError("A port is a number up to 65535. Change --port.")
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: sys.exit())  # on which waitress gives the requests in hand five seconds
        call_command("upgrade", stderr=self.stderr)
        try:
            if sys.platform == "win32":  # where waitress would share a port that is taken, without a word
                socket.create_server((host, port), family=socket.getaddrinfo(host, port)[0][0]).close()
            server = create_server(
                listening_on(host, get_wsgi_application()),
                host=host,
                port=port,
                threads=turns.MOST_WAITING + 12,  # a slow link or a long download holds one too
                channel_request_lookahead=1,  # or it would not notice a caller who hangs up
                # The longest article passes through memory, so that a full disk can still be answered.
                inbuf_overflow=10 * MEGABYTE,
                outbuf_overflow=16 * MEGABYTE,
                max_request_body_size=MAX_COLLECTION_BYTES + MEGABYTE,
                # A proxy's headers must reach the app: they give the scheme and the visitor's address.
                clear_untrusted_proxy_headers=False,
            )
        except (OSError, ValueError) as error:
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}. Try --host or --port.") from error
        address = link_to(host, getattr(server, "effective_port", port))
        self.stdout.write(f"IndSum is at {address} Press Ctrl+C to stop.")
        self.stdout.flush()
        if not no_browser and is_loopback(host):
            # A text browser would hold this thread until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        connection.close()  # requests have their own
        with own_worker():
            server.run()
