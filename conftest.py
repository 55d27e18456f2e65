"""Settings for every test, the notebooks and the docs' examples included."""

import contextlib
import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# Where .ci/run puts the two tools that come from npm.
os.environ["PATH"] += f"{os.pathsep}{Path(__file__).parent / '.venv/node/node_modules/.bin'}"

collect_ignore = ["tests/benchmarks"]


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path):
    """A panel keeps its work in the current folder, which must not be the checkout."""
    with contextlib.chdir(tmp_path):
        yield


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip all that is slow")
    parser.addoption("--thorough", action="store_true", help="add slow tests that CI leaves out")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes seconds, so --quick leaves it out")


def pytest_collection_modifyitems(config, items):
    left_out = set()
    if config.getoption("--quick"):
        needs = {"browser", "uv", "runtime"}  # The fixtures for Chromium, and for downloads.
        left_out |= {item for item in items if needs & set(getattr(item, "fixturenames", ()))}
        left_out |= {item for item in items if item.path.suffix == ".ipynb"}
        left_out |= {item for item in items if item.get_closest_marker("slow")}
    if not config.getoption("--thorough"):
        left_out |= {item for item in items if item.get_closest_marker("thorough")}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """In CI a skip fails, so that a missing browser cannot pass for a green run."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report
