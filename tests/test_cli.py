import json
import socket
import subprocess
from urllib.request import urlopen

import pytest
from support.servers import BULLS, LESSONS, running

from bulls.course import copy_course


def run(line, **options):
    return subprocess.run([*BULLS, *line.split()], capture_output=True, text=True, **options)


@pytest.mark.parametrize(
    "game",
    [
        "--game mastermind",
        "--positions 4 --colors 6 --repeats",
        "--positions 4 --symbols 6 --repeats",
    ],
)
def test_evaluate_as_json(game):
    result = json.loads(run(f"evaluate --strategy worst-case --pool all {game} --json").stdout)
    assert result["histogram"] == {"1": 1, "2": 6, "3": 62, "4": 533, "5": 694}
    assert (result["total"], result["mean"], result["exact"]) == (5801, 5801 / 1296, True)
    assert result["seconds"] > 0


def test_evaluate_as_text():
    text = run("evaluate --strategy first --game bulls-and-cows").stdout
    assert "candidates only: total 28,024, mean 5.560 (exact), worst 9" in text


def test_evaluate_random_gives_an_interval():
    result = json.loads(run("evaluate --strategy random --game mastermind --json").stdout)
    assert result["interval"][0] < result["mean"] < result["interval"][1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("evaluate --strategy best", "no strategy called"),
        ("evaluate --pool some", "--pool"),
        ("evaluate --positions 5 --symbols 4 --no-repeats", "cannot be filled"),
        ("evaluate --positions 4 --symbols 6", "--repeats"),
        ("evaluate --game mastermind --positions 5", "either --game"),
        ("evaluate --positions 10 --symbols 12 --repeats", "at most 200,000"),
        ("evaluate --opener 1123", "repeats the 1"),
        ("serve --port 70000", "--port"),
        ("lab taken", "is a file"),
        ("lab taken/course", "taken"),
        ("fly", "No such command"),
    ],
)
def test_bad_input_gets_one_line(line, cause, tmp_path):
    (tmp_path / "taken").touch()
    result = run(line, cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_copying_the_course_never_overwrites(tmp_path):
    mine = tmp_path / "01_scoring.ipynb"
    mine.write_text("my work")
    copied, kept = copy_course(tmp_path)
    assert (len(copied), kept, mine.read_text()) == (len(LESSONS) - 1, [mine], "my work")
    assert sorted(path.stem for path in tmp_path.iterdir()) == LESSONS


def test_serve_moves_on_from_a_port_in_use(tmp_path):
    (tmp_path / "voila.py").write_text("raise SystemExit('not our configuration')")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with running(*BULLS, "serve", "--no-browser", "--port", port, cwd=tmp_path) as server:
            assert f"Port {port} is in use" in server.log
            assert urlopen(server.url).url.endswith("/voila/render/00_start.ipynb")
            listening = [c for c in server.process.net_connections() if c.status == "LISTEN"]
            assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}
