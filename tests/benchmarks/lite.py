"""The site's peer: stock JupyterLite, with our start page and package, on the same runtime."""

import shutil
import subprocess
import sys

import nbformat
from support.servers import ROOT

from bulls.hosting.site.runtime import PINS

TOOLS = ["jupyterlite-core", "jupyterlite-pyodide-kernel==0.8.8", "jupyter-server"]
PURE = ["==".join(wheel.split("-")[:2]) for wheel in PINS["pure wheels"]]
WIDGETS = [pin for pin in PURE if pin.startswith(("anywidget", "ipywidgets"))]
FIRST_CELL = """import piplite
await piplite.install(["numpy", "typing-extensions"])
await piplite.install(["bulls", "anywidget", "ipywidgets", "psygnal", "filelock"], deps=False)"""


def run(*command, cwd=None):
    subprocess.run(
        [sys.executable, "-m", *map(str, command)], cwd=cwd, check=True, stdout=subprocess.DEVNULL
    )


def build(folder, runtime):
    """Into `folder`/_output. It needs the network."""
    shutil.copytree(runtime, folder / "static/pyodide")
    run("uv", "build", "-q", "--wheel", "--out-dir", folder / "pypi", ROOT)
    pure = ["--no-deps", "--only-binary=:all:", "--platform=any", *PURE, "filelock"]
    run("pip", "download", "-q", "--dest", folder / "pypi", *pure)
    notebook = nbformat.read(ROOT / "notebooks/00_start.ipynb", 4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(FIRST_CELL))
    notebook.metadata.kernelspec = {"name": "python", "display_name": "Python (Pyodide)"}
    (folder / "files").mkdir()
    nbformat.write(notebook, folder / "files/00_start.ipynb")
    tools = [f"--with={name}" for name in TOOLS + WIDGETS]
    command = ["jupyter-lite", "build", "--log-level=ERROR"]
    run("uv", "run", "-q", "--isolated", "--no-project", *tools, *command, cwd=folder)
    return folder / "_output"


def open_start_page(page, url):
    """Presses Run All as soon as that would do anything."""
    page.goto(f"{url}/lab/index.html?path=00_start.ipynb", wait_until="commit")
    page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_role("menuitem", name="Run All Cells", exact=True).click()
    # That goes to the last cell, and only cells in view are drawn.
    top = "document.querySelector('.jp-WindowedPanel-outer').scrollTo(0, 400)"
    page.evaluate(f"setInterval(() => {top}, 200)")
