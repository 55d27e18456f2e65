"""Compress a text of your own."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from bulls.charts.compression import spending
from bulls.text.english import count
from bulls.theory.compression import MOST_BYTES, as_bytes, compress, restore, surprisals
from bulls.widgets.kit.controls import lines, menu, output, row, show
from bulls.widgets.kit.panel import Panel
from bulls.widgets.kit.views import ChartView, scrolling

if TYPE_CHECKING:
    from bulls.charts.figure import Chart

EXAMPLE = (
    "I think of a secret and you make a guess. I tell you the bulls and I tell you the cows. "
    "You make a better guess, and I tell you the bulls and the cows again. "
    "When the guess is the secret, you think of a secret and I make a guess."
)
_MODELS = {"nothing": "equal", "which bytes are common": "bytes", "what follows each byte": "pairs"}


def boxed(caption: str, text: str) -> str:
    """Any text, as it is."""
    safe = escape(text.encode("utf-8", "replace").decode())
    box = f'<pre style="overflow-wrap:anywhere;word-break:normal">\n{safe}</pre>'
    return f'<p class="bulls-note">{caption}</p>{scrolling(box, "9em")}'


class CompressPanel(Panel):
    def __init__(self, *, models: bool = False) -> None:
        """With `models`, the reader chooses what the coder learns, and sees where the bits go."""
        super().__init__("Compress a text")
        self.text = lines(f"Your text, up to {MOST_BYTES:,} bytes", EXAMPLE, rows=4)
        self.text.add_class("bulls-prose")
        self.model = menu("The model learns", _MODELS, "bytes")
        self.files = output()
        self.view = ChartView("bits-spent")
        self.is_detailed = models
        show(self.model, models)
        self.follows(text=self.text, model=self.model)
        controls = row(self.model, self.button("Compress", self.refresh, main=True))
        self.lay_out(self.text, controls, self.status, self.files, self.view)
        self.begin()

    def draw(self) -> None:
        text = self.text.value
        model = self.model.value
        file = compress(text, model)
        plain = len(as_bytes(text))
        if (restored := restore(file)) != text:
            raise RuntimeError("The text did not come back.")
        sizes = f"The text has {count(plain, 'byte')}, and the file has {len(file):,}."
        if plain:
            sizes += f" That is {8 * len(file) / plain:.2f} bits for each byte of text."
        if self.is_detailed:
            bits = surprisals(text, model)
            sizes += f" Of the file’s {8 * len(file):,} bits, {sum(bits):,.1f} are surprisal."
            self.view.draw(spending, bits)
        self.say(f"{sizes} The text comes back exactly.")
        self.files.value = boxed("The file, with each byte as two characters", file.hex(" "))
        self.files.value += boxed("Restored from the file alone", restored)

    def fallback(self) -> Chart | str:
        return self.view.chart if self.is_detailed else self.status.value + self.files.value
