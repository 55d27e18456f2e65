"""Restore a text from a file that someone else compressed."""

from bulls.text.english import count
from bulls.text.errors import InputError
from bulls.theory.arithmetic import DamagedFile
from bulls.theory.compression import as_bytes, compress, restore
from bulls.widgets.information.compress import MOST_IN_FILE
from bulls.widgets.kit.controls import lines, output, row
from bulls.widgets.kit.markup import boxed, legible
from bulls.widgets.kit.panel import Panel

_NOTE = "Meet me at the cattle market at ten, and tell the others to meet me there too."


class RestorePanel(Panel):
    is_slow = True  # A short file may hold a megabyte of one letter.

    def __init__(self) -> None:
        super().__init__("Restore a file")
        self.file = lines(f"A file, up to {MOST_IN_FILE:,} bytes", compress(_NOTE).hex(" "), 3)
        self.file.add_class("bulls-prose")
        self.text = output()
        self.uses(file=self.file)
        self.lay_out(
            self.file, row(self.draw_button("Restore")), self.status, self.job_view, self.text
        )
        self.begin("Press Restore to read this file, or paste another.")

    def draw(self) -> None:
        try:
            file = bytes.fromhex("".join(self.file.value.split()))
        except ValueError:
            raise InputError("Write each byte as two characters from 0 to 9 and a to f.") from None
        if not 0 < len(file) <= MOST_IN_FILE:
            raise InputError(f"A file has from 1 to {MOST_IN_FILE:,} bytes, not {len(file):,}.")
        try:
            text = restore(file, progress=self.job.report)
        except DamagedFile as damage:
            self.say(str(damage), "bad")
            self.text.value = boxed("What could be read", legible(damage.so_far))
            return
        self.say(
            f"This file of {count(len(file), 'byte')} gives a text of {len(as_bytes(text)):,}."
        )
        self.text.value = boxed("The text", text)

    def fallback(self) -> str:
        return boxed("A file", self.file.value) + boxed("The text that it restores", _NOTE)
