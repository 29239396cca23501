"""Real worker processes on CPython."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from cardcore import calculate
from cardcore.compute import machines
from cardcore.compute.cores import processes
from cardcore.compute.cores.pieces import Pieces
from cardcore.support.work import finish
from tests.compute.cores.tasks import square

SAMPLE = {"players": ["AsKs", "QQ+:0.5,AK", "JJ+"], "samples": 11_000_000}
COUNT = {"players": ["AA:0.5,KK,QQ,AKs", "JJ,TT", "7c6c,55"], "exact": True}
SCRIPT = """
import sys, cardcore
print("started")
sys.addaudithook(lambda event, _: event == "subprocess.Popen" and print("worker"))
print(cardcore.calculate(**{job}).players)
"""


def test_a_worker_does_pieces_and_none_is_lost_when_it_is_killed(monkeypatch):
    monkeypatch.setenv("CARDCORE_CORES", "2")
    caller, killed, squares = os.getpid(), [], []
    with Pieces(partial(square, caller)) as pieces:
        while not killed or len(squares) < killed[0] + 30:
            answer, process = finish(pieces.first_of(range(len(squares), 3000)))
            squares.append(answer)
            if process != caller and not killed:
                os.kill(process, signal.SIGTERM)
                killed.append(len(squares))
    assert squares == [number**2 for number in range(len(squares))]
    assert process == caller


@pytest.mark.parametrize("job", [SAMPLE, COUNT])
def test_a_script_with_no_main_guard_shares_its_work_and_gets_the_same_figures(
    job, tmp_path, monkeypatch
):
    (script := tmp_path / "script.py").write_text(SCRIPT.format(job=job))
    settings = {"PYTHONPATH": str(Path(__file__).parents[3]), "CARDCORE_CORES": "2"}
    command = [sys.executable, "-S", "-X", "dev", script]  # Without wasmtime, the work is long.
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    monkeypatch.setenv("CARDCORE_CORES", "1")
    alone = str(calculate(**job).players)
    assert (done.stdout.splitlines(), done.stderr) == (["started", "worker", alone], "")


def test_threads_share_the_cores_and_closing_gives_them_back(monkeypatch):
    monkeypatch.setenv("CARDCORE_CORES", "3")
    for _ in range(2):
        with ThreadPoolExecutor(4) as threads:
            started = [one for some in threads.map(processes.start, [2] * 4) for one in some]
        for channel in started:
            channel.close()
        assert len(started) == 2


@pytest.mark.parametrize("program", ["", None, "/apps/blender", "/missing/python"])
def test_a_program_that_is_not_a_python_is_not_started(monkeypatch, program):
    monkeypatch.setenv("CARDCORE_CORES", "2")
    monkeypatch.setattr(sys, "executable", program)
    assert processes.start(1) == []


def test_only_long_work_is_cut_into_more_shards_as_it_grows():
    counts = [machines.shard_count(10**power) for power in (9, 12, 13, 18)]
    assert counts[0] == 1 < counts[1] < counts[2] < counts[3] == 256
