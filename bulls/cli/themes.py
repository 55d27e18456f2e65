"""Letting Voila and JupyterLab share one server."""

from jupyter_server.base.handlers import FileFindHandler


class _NoCache(dict[str, str]):
    def __setitem__(self, key: str, value: str) -> None:
        pass


def keep_themes_apart() -> None:
    """Jupyter remembers where it found a file by name alone, for all of its routes together.

    Voila's themes have the same names as JupyterLab's, so the second to open is refused its own.
    """
    FileFindHandler._static_paths = _NoCache()
