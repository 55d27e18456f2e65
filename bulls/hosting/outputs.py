"""A cell's result as HTML. The site's worker uses this too, so it imports nothing of Jupyter's."""

from collections.abc import Mapping
from html import escape
from typing import Any


def rich(data: Mapping[str, Any], metadata: Mapping[str, Any]) -> str:
    """Empty unless it has a form that is HTML or a picture."""
    for kind in ("text/html", "image/svg+xml"):
        if kind in data:
            return str(data[kind])
    for kind in ("image/png", "image/jpeg"):
        if kind in data:
            details = metadata.get(kind, {})
            alt = escape(details.get("alt", data.get("text/plain", "")))
            width = f' width="{int(details["width"])}"' if "width" in details else ""
            return f'<img alt="{alt}"{width} src="data:{kind};base64,{data[kind].strip()}">'
    return ""
