"""The public names are kept for good, so each must be documented, and the lessons use no other."""

import importlib
import re

import pytest
from release.surface import PUBLIC_MODULES as MODULES
from support.course import cells
from support.servers import PAGES, ROOT

CODE = "\n".join(cell.source for page in PAGES for cell in cells(page, "code"))


@pytest.mark.parametrize("module", MODULES)
def test_each_is_on_the_api_page_or_in_a_lesson(module):
    words = set(re.findall(r"\w+", (ROOT / "docs/api.md").read_text(encoding="utf-8") + CODE))
    assert set(importlib.import_module(module).__all__) - words == set()


def test_the_lessons_use_no_other():
    public = {(m, name) for m in MODULES for name in importlib.import_module(m).__all__}
    imports = re.findall(r"^from (bulls\S*) import (.+)", CODE, re.M)
    used = {(module, name) for module, names in imports for name in names.split(", ")}
    used |= set(re.findall(r"(?<!from )\b(bulls)\.(\w+)", CODE))
    assert used - public == set()
    assert ("bulls", "evaluate") in used
