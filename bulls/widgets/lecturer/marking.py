"""Marking homework."""

from bulls.course.homework.marking import mark
from bulls.course.homework.sets import FILE_NAME, Homework, read_homework
from bulls.text.english import count, quoted
from bulls.text.errors import InputError
from bulls.text.files import decode
from bulls.widgets.kit.controls import output, row, show
from bulls.widgets.kit.panel import Files, Panel
from bulls.widgets.kit.upload import upload
from bulls.widgets.kit.views import TableView, file_button, scrolling

_MOST_BYTES = 3_000_000


class MarkingPanel(Panel):
    is_slow = True

    def __init__(self) -> None:
        super().__init__("Mark homework")
        self.key = ""  # Marks are not left behind in a browser that others may use.
        self.homework: tuple[str, Homework] | None = None
        self.responses: tuple[str, str] | None = None
        self.marks = output()
        names = ("questions", "slips", "missing", "rejected", "notes")
        self.views = {name: TableView(name, "22em") for name in names}
        # Each file is known by its content, so it does no harm to swap the two.
        choosers = (f"The set's {FILE_NAME}", "The form's CSV")
        self.lay_out(
            row(*(upload(self, label, _MOST_BYTES, self._receive) for label in choosers)),
            self.job_view,
            self.status,
            self.marks,
            *self.views.values(),
        )
        self.begin("Choose the set that you saved, and the CSV of responses from your form.")

    def _receive(self, files: Files) -> None:
        name, content = files[0]
        try:
            if isinstance(content, InputError):
                raise content
            if (text := decode(content)).lstrip().startswith("{"):
                self.homework = name, read_homework(text)
            else:
                self.responses = name, text
        except InputError as fault:
            self.outdate()  # The marks on show must not pass for this file's.
            show(self._again, self.marks.value)
            raise InputError(f"{quoted(name)} was not used, and nothing changed. {fault}") from None
        self.refresh()

    def draw(self) -> None:
        self.clear()
        if not self.homework:
            self.say(f"Now choose the set's {FILE_NAME}.", "prompt")
            return
        name, homework = self.homework
        if not self.responses:
            size = count(len(homework.students), "student")
            self.say(f"The set has {size}. Now choose the form's CSV.", "prompt")
            return
        marks = mark(homework, self.responses[1], self.job.report)
        save = file_button("marks.csv", "text/csv", marks.gradebook(), "Save the marks", main=True)
        self.marks.value = f"<p>{save}</p><p></p>{scrolling(marks.table()._repr_html_(), '22em')}"
        for kind, table in marks.reports().items():
            if table.rows:
                self.views[kind].draw(table, rows=500)
        self.say(f"{quoted(self.responses[0])}, against {quoted(name)}: {marks.verdict()}")

    def fallback(self) -> str:
        return "<p>Run the notebook to mark the responses from your form.</p>"
