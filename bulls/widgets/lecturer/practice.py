"""What a class has done in the lessons."""

from bulls.course.practice import CAUTION, tabulate
from bulls.course.work import MAX_BYTES
from bulls.text.english import count
from bulls.text.errors import InputError
from bulls.widgets.kit.controls import row
from bulls.widgets.kit.panel import Files, Panel
from bulls.widgets.kit.upload import add_files, upload
from bulls.widgets.kit.views import TableView

_PROMPT = "Add the files that your students got from “Save my work”."


class PracticePanel(Panel):
    is_slow = True

    def __init__(self) -> None:
        super().__init__("See the class's practice")
        self.key = ""  # The students' work must not become part of the lecturer's own.
        self.files: dict[str, bytes | InputError] = {}
        self.views = {name: TableView(name) for name in ("practice", "predictions", "rejected")}
        self.lay_out(
            row(
                upload(self, "Add saved work", MAX_BYTES, self._receive, many=True),
                self.button("Remove the files", self._remove),
            ),
            self.job_view,
            self.status,
            *self.views.values(),
        )
        self.begin(_PROMPT)

    def _receive(self, files: Files) -> None:
        self.files = add_files(self.files, files)
        self.refresh()

    def _remove(self) -> None:
        self.files = {}
        self.refresh()

    def draw(self) -> None:
        self.clear()
        found = tabulate(list(self.files.items()), self.job.report)
        for name, table in ({"practice": found.table()} | found.reports()).items():
            if table.rows:
                self.views[name].draw(table, rows=500)
        read = f"{count(len(found.students), 'file')} read, and {len(found.rejected)} refused."
        self.say(
            f"{read} {CAUTION}" if self.files else _PROMPT, "plain" if self.files else "prompt"
        )

    def fallback(self) -> str:
        return "<p>Run the notebook to tabulate the work that your students saved.</p>"
