"""How soon a page can be read and used.

Run with: PYTHONPATH=tests .venv/bin/python tests/benchmarks/opening.py [PART…]
The parts are page, extension and class. To compare with another checkout, in which start.py has
been run, name it in OTHER.
"""

import os
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from support.pages import chromium
from support.servers import ROOT, TOKEN, free_port, running, serving, wait_until
from support.visitors import Visitor

ROUNDS = int(os.environ.get("ROUNDS", 5))
PAGES = ["00_start", "03_entropy", "06_sampling", "09_bounds"]
CLASS, READING_SECONDS = 40, 5
ANSWERED = """() => {
  const panel = document.querySelector(".bulls-prediction");
  const button = panel?.querySelector("button");
  if (!button?.checkVisibility({visibilityProperty: true})) return false;
  window.isClicked ??= [button.click()];
  return !!panel.querySelector(".bulls-status p");
}"""


def own_server(checkout):
    return serving([checkout / ".venv/bin/bulls"], env={"PYTHONPATH": ""})


def extension(checkout):
    options = ["--allow-root", f"--port={free_port()}", f"--notebook-dir={checkout / 'notebooks'}"]
    return running(checkout / ".venv/bin/jupyter-server", *options, env={"PYTHONPATH": ""})


def turn_to(page, server, name):
    """Seconds to the text, and to the answer to a click, in a browser that has been here before."""
    page.context.add_init_script("localStorage.clear()")
    started = time.perf_counter()
    page.goto(f"{server.url}/voila/render/{name}.ipynb?token={TOKEN}", wait_until="commit")
    page.wait_for_function("document.querySelector('main h1')?.checkVisibility()")
    to_text = time.perf_counter() - started
    page.wait_for_function(ANSWERED)
    to_answer = time.perf_counter() - started
    page.goto("about:blank")
    time.sleep(READING_SECONDS)
    return to_text, to_answer


def show(name, ours, theirs=None):
    share = f" / {theirs:.2f} s = {ours / theirs:.2f}" if theirs else ""
    print(f"{name}: {ours:.2f} s{share}", flush=True)


def one_reader(start, checkouts):
    with chromium() as browser, ExitStack() as stack:
        tabs = [(browser.new_page(), stack.enter_context(start(each))) for each in checkouts]
        for tab in tabs:
            turn_to(*tab, PAGES[0])
        for name in PAGES:
            rounds = [[turn_to(*tab, name) for tab in tabs] for _ in range(ROUNDS)]
            for index, what in enumerate(["text", "first control"]):
                sides = zip(*rounds, strict=True)
                medians = (statistics.median(times[index] for times in side) for side in sides)
                show(f"{start.__name__}, {name}, {what}", *medians)


def a_class(checkout):
    def arrive(_):
        visitor = Visitor(server.url).open()
        visitor.guess("0123")
        return visitor, visitor.text_at - started, time.perf_counter() - started

    with own_server(checkout) as server, ThreadPoolExecutor(CLASS) as pool:
        time.sleep(READING_SECONDS)
        started = time.perf_counter()
        visitors, to_text, to_answer = zip(*pool.map(arrive, range(CLASS)), strict=True)
        list(pool.map(Visitor.leave, visitors))
        wait_until(lambda: not server.kernels())
    return max(to_text), statistics.median(to_answer)


def main(parts):
    checkouts = [ROOT]
    if other := os.environ.get("OTHER"):
        checkouts.append(Path(other).resolve())
    for part, start in [("page", own_server), ("extension", extension)]:
        if part in parts:
            one_reader(start, checkouts)
    if "class" in parts:
        texts, answers = zip(*map(a_class, checkouts), strict=True)
        show(f"{CLASS} at once, text for the last", *texts)
        show(f"{CLASS} at once, median first control", *answers)


if __name__ == "__main__":
    main(sys.argv[1:] or ["page", "extension", "class"])
