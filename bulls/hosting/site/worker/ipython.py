"""The little of IPython that ipywidgets and the lessons use. The whole takes seconds to import."""

import builtins
import io
import sys
from base64 import b64encode
from collections.abc import Callable
from types import ModuleType
from typing import Any

_FORMS = {"html": "text/html", "svg": "image/svg+xml", "png": "image/png"}


class HTML:
    def __init__(self, data: str) -> None:
        self.data = data

    def _repr_html_(self) -> str:
        return self.data


def stand_in(display: Callable[..., None]) -> None:
    """Call it before ipywidgets is imported."""
    modules: dict[str, dict[str, object]] = {
        "IPython": {"get_ipython": lambda: None, "version_info": (9, 0), "__path__": []},
        "IPython.display": {"display": display, "clear_output": lambda **_: None, "HTML": HTML},
        "IPython.core.interactiveshell": {"InteractiveShell": None},
    }
    for name, contents in modules.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(contents)
    vars(builtins)["display"] = display


def forms_of(value: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    """How a value can be shown, and the details, each by its MIME type."""
    data: dict[str, Any] = {"text/plain": repr(value)}
    details: dict[str, Any] = {}
    if isinstance(value, type):
        return data, details
    if hasattr(value, "_repr_mimebundle_"):
        bundle = value._repr_mimebundle_(include=None, exclude=None)
        more, details = bundle if isinstance(bundle, tuple) else (bundle, {})
        data |= more or {}
    elif hasattr(value, "savefig"):
        file = io.BytesIO()
        value.savefig(file, format="png", bbox_inches="tight")
        data["image/png"] = file.getvalue()
    for form, kind in _FORMS.items():
        if kind not in data and (shown := getattr(value, f"_repr_{form}_", lambda: None)()):
            data[kind] = shown
    for kind, shown in data.items():
        if isinstance(shown, bytes):
            data[kind] = b64encode(shown).decode()
    return data, details
