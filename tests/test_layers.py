"""Imports run one way: core, then charts, then widgets, then the command line."""

import ast
import subprocess
import sys

import pytest
from support.servers import ROOT

CORE = {"numpy", "core"}
MAY_IMPORT = {
    "core": CORE,
    "exercises": CORE | {"exercises"},
    "charts": CORE | {"matplotlib", "charts"},
    "widgets": CORE | {"ipywidgets", "exercises", "charts", "widgets"},
}
SOURCES = sorted(set((ROOT / "bulls").rglob("*.py")) - {ROOT / "bulls/__main__.py"})


def layer(parts):
    if parts[0] != "bulls":
        return parts[0]
    return parts[1] if parts[1:] and parts[1] in {*MAY_IMPORT, "cli"} else "core"


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: str(path.relative_to(ROOT)))
def test_a_layer_imports_only_what_is_below_it(path):
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    names = [alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names]
    names += [
        f"{n.module}.{a.name}" for n in nodes if isinstance(n, ast.ImportFrom) for a in n.names
    ]
    used = {layer(name.split(".")) for name in names} - sys.stdlib_module_names
    assert used <= MAY_IMPORT.get(layer(path.relative_to(ROOT).parts), used)
    assert not [name for name in names if "pyplot" in name]
    assert not [n for n in nodes if isinstance(n, ast.Name) and n.id in ("print", "eval", "exec")]


@pytest.mark.parametrize(("module", "extra"), [("bulls", set()), ("bulls.cli", {"click"})])
def test_importing_loads_nothing_heavy(module, extra):
    script = f"import sys; old = set(sys.modules); import {module}; print(*set(sys.modules) - old)"
    names = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    loaded = {name.split(".")[0] for name in names if not name.startswith(("_", "cython"))}
    assert loaded - sys.stdlib_module_names == {"bulls", "numpy"} | extra
