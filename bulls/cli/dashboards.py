"""Voila, set up to serve the course."""

import errno
import logging
import os
import socket
import threading
import time
import webbrowser
from typing import Any

import click
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.netutil import bind_sockets
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from bulls.cli.kernels import ENCRYPTION, OwnKernel
from bulls.course import START_PAGE, course_folder
from bulls.errors import InputError

_PORTS_TO_TRY = 50


class Dashboards(Voila):
    sockets: list[socket.socket]
    grace_seconds = float(os.environ.get("BULLS_GRACE_SECONDS", 120))

    def init_handlers(self) -> list[Any]:
        start = {"url": f"/voila/render/{START_PAGE}", "permanent": False}
        return [(r"/(?:voila/?|voila/tree.*)?", RedirectHandler, start), *super().init_handlers()]

    def listen(self) -> None:
        HTTPServer(self.app).add_sockets(self.sockets)
        host = f"[{self.ip}]" if ":" in self.ip else self.ip
        address = f"http://{host}:{self.port}/"
        click.echo(f"The course is at {address}\nPress Ctrl-C to stop.")
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        self.ioloop = IOLoop.current()
        self._last_seen: dict[str, float] = {}
        PeriodicCallback(self._stop_abandoned_kernels, 250 * self.grace_seconds).start()
        try:
            self.ioloop.start()
        except KeyboardInterrupt:
            click.echo("Stopping.")
        finally:
            self.stop()

    async def _stop_abandoned_kernels(self) -> None:
        """A closing tab asks for its kernel to stop. This catches the tabs that could not ask.

        Jupyter's own culling looks for silence, and would let an unwatched search run for hours.
        """
        kernels, now = self.kernel_manager, time.monotonic()
        self._last_seen = {
            kernel["id"]: now if kernel["connections"] else self._last_seen.get(kernel["id"], now)
            for kernel in kernels.list_kernels()
        }
        for kernel, seen in self._last_seen.items():
            if now - seen > self.grace_seconds and kernel in kernels:
                await kernels.shutdown_kernel(kernel, now=True)


def run(host: str, port: int, *, open_browser: bool) -> None:
    sockets = _bind(host, port)
    config = Config()
    config.VoilaConfiguration.kernel_spec_manager_class = OwnKernel
    config.VoilaConfiguration.page_config_hook = lambda page, **_: page | {"bullsHasLab": False}
    config.MappingKernelManager.transport_encryption = ENCRYPTION
    app = Dashboards(
        config=config,
        config_file_paths=[],  # A voila.py in the working folder is not meant for us.
        root_dir=str(course_folder()),
        ip=host,
        port=sockets[0].getsockname()[1],
        open_browser=open_browser,
        log_level="ERROR",
        token="",  # Not JUPYTER_TOKEN: visitors have no way to enter one.
    )
    app.sockets = sockets
    logging.getLogger("tornado").setLevel(logging.ERROR)  # Its warnings are not for readers.
    app.initialize([])
    app.start()


def _bind(host: str, wanted: int) -> list[socket.socket]:
    for port in range(wanted, min(wanted + _PORTS_TO_TRY, 65536)):
        try:
            sockets = bind_sockets(port, host)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise InputError(
                    f"Cannot listen on {host}, port {port}: {error.strerror}."
                ) from None
        else:
            if port != wanted:
                click.echo(f"Port {wanted} is in use, so the course is on port {port}.")
            return sockets
    raise InputError(f"Ports {wanted} to {port} are all in use. Choose another with --port.")
