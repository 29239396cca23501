"""Real helpers on CPython."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cardcore import calculate
from cardcore.analysis.equity import counting
from cardcore.compute import machines
from cardcore.compute.cores import helpers, pieces, processes

SAMPLE = {"players": ["AsKs", "QQ+:0.5,AK", "JJ+"], "samples": 9_000_000}
COUNT = {"players": ["AA:0.5,KK,QQ", "JJ,TT", "7c6c"], "exact": True}


@pytest.fixture
def answered(monkeypatch):
    """The pieces that helpers answered. One is hired at once, and the caller waits for it."""
    found, answers = [], helpers.Helper.answers

    def waiting(helper):
        deadline = time.monotonic() + 60
        while True:
            for number, answer in answers(helper):
                found.append(number)
                yield number, answer
            if (helper.is_ready and not helper.held) or time.monotonic() > deadline:
                return
            time.sleep(0.005)

    monkeypatch.setenv("CARDCORE_CORES", "2")
    monkeypatch.setattr(helpers.Helper, "answers", waiting)
    monkeypatch.setattr(pieces._Pace, "seconds_for", lambda self, pieces: 1.0)
    monkeypatch.setattr(counting, "shard_count", lambda effort: 5)
    return found


@pytest.mark.parametrize("job", [SAMPLE, COUNT])
def test_a_helper_does_some_of_the_work_and_changes_no_figure(job, answered, monkeypatch):
    shared = calculate(**job)
    assert answered and not processes._running
    answered.clear()
    monkeypatch.setenv("CARDCORE_CORES", "1")
    monkeypatch.setattr(counting, "shard_count", lambda effort: 1)
    assert calculate(**job) == shared and not answered


def test_a_helper_that_is_killed_loses_nothing(monkeypatch):
    alone, killed = calculate(**SAMPLE), set()

    def kill(done):
        for channel in processes._running:
            channel._process.kill()
            killed.add(channel)

    monkeypatch.setenv("CARDCORE_CORES", "2")
    monkeypatch.setattr(pieces._Pace, "seconds_for", lambda self, pieces: 1.0)
    assert calculate(**SAMPLE, progress=kill) == alone and killed


def test_threads_share_the_cores(monkeypatch):
    monkeypatch.setenv("CARDCORE_CORES", "3")
    with ThreadPoolExecutor(4) as threads:
        started = [channel for some in threads.map(processes.start, [2] * 4) for channel in some]
    for channel in started:
        channel.close()
    assert len(started) == 2


@pytest.mark.parametrize("program", ["", None, "/apps/blender", "/missing/python"])
def test_a_program_that_is_not_a_python_is_not_started(monkeypatch, program):
    monkeypatch.setenv("CARDCORE_CORES", "2")
    monkeypatch.setattr(sys, "executable", program)
    assert processes.start(1) == []


def test_a_script_with_no_main_guard_runs_once_and_quietly(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "import sys, cardcore, cardcore.compute.cores.pieces as pieces\n"
        "print('started')\n"
        "pieces.WORTH_SHARING = 0.01\n"
        "print(cardcore.calculate(['AsKs', 'random'], samples=30_000_000).deals)\n"
        "print('cardcore.compute.cores.processes' in sys.modules)\n"
    )
    settings = {"PYTHONPATH": str(Path(__file__).parents[3]), "CARDCORE_CORES": "2"}
    command = [sys.executable, "-X", "dev", script]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (["started", "30000000", "True"], "")


def test_only_long_work_is_cut_into_shards():
    second = 1000 * machines._COMPILED_MILLISECOND
    counts = [machines.shard_count(effort) for effort in (second // 4, 2 * second, 10**6 * second)]
    assert counts == [1, 20, 256]
