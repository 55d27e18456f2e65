"""Settings for every test, the notebooks and the docs' examples included."""

import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

collect_ignore = ["tests/benchmarks"]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """In CI a skip fails, so that a missing browser cannot pass for a green run."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report
