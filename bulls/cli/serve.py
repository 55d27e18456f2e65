"""`bulls serve`."""

import click


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8866, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--no-browser", is_flag=True, help="Print the address, and open nothing.")
def serve(port: int, host: str, no_browser: bool) -> None:
    """Open the course as dashboards in your browser."""
    from bulls.cli.dashboards import run

    run(host, port, open_browser=not no_browser)
