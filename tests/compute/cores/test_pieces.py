"""Whatever workers do, the answers are those of one core."""

import itertools
from collections import deque
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore.compute.cores import pieces, processes
from cardcore.compute.cores.workers import Server
from cardcore.engine.methods.method import run_shards
from cardcore.support.work import finish

SLICES = 4


def squaring(shard, fails_at=None):
    for done in range(SLICES):
        yield (done + 1) / SLICES
    if shard.number == fails_at:
        raise ZeroDivisionError
    return shard.number**2


class FakeWorker:
    """A worker that answers after so many looks, and falls silent after so many answers."""

    def __init__(self, looks, life=10**6):
        self.server, self.unanswered, self.looks = Server(), deque(), itertools.cycle(range(looks))
        self.life, self.answers, self.is_closed = life, 0, False

    def send(self, message):
        self.unanswered.append(message)

    def receive(self):
        if next(self.looks) or not self.unanswered or self.answers == self.life:
            return None
        try:
            answer = self.server.answer(self.unanswered.popleft())
        except ZeroDivisionError:
            self.life = self.answers
            return None
        self.answers += 1
        return answer

    def close(self):
        self.is_closed = True


def offering(patch, fakes, seconds_a_slice=0.05):
    """Gives the list of those that have been started."""
    started = []

    def start(most):
        started.extend(new := fakes[len(started) :][:most])
        return new

    patch.setattr(processes, "start", start)
    patch.setattr(pieces, "_clock", itertools.count(step=seconds_a_slice).__next__)
    return started


@given(st.lists(st.tuples(st.integers(1, 30), st.integers(0, 20)), max_size=4), st.integers(2, 60))
def test_slow_and_dying_workers_change_no_answer_and_progress_only_rises(kinds, shards):
    with pytest.MonkeyPatch.context() as patch:
        started, told = offering(patch, [FakeWorker(*kind) for kind in kinds]), []
        work = run_shards(squaring, shards)
        with pytest.raises(StopIteration) as end:
            while True:
                told.append(round(next(work), 9))
    assert end.value.value == [number**2 for number in range(shards)]
    assert told == sorted(told) and 0 <= told[0] <= told[-1] <= 1
    assert len(told) <= (SLICES + 1) * shards + len(kinds) * 20 * SLICES
    assert all(fake.is_closed for fake in started)


def test_a_worker_that_is_as_quick_nearly_halves_the_slices(monkeypatch):
    offering(monkeypatch, [FakeWorker(SLICES + 2)])
    assert len(list(run_shards(squaring, 100))) < 0.55 * 100 * (SLICES + 1)


@pytest.mark.parametrize(("seconds", "workers"), [(0.9, 0), (1.5, 1), (3.5, 3)])
def test_there_is_a_worker_for_each_second_of_work(monkeypatch, seconds, workers):
    fakes = [FakeWorker(5) for _ in range(8)]
    started = offering(monkeypatch, fakes, seconds / 50 / (SLICES + 1))
    finish(run_shards(squaring, 50))
    assert len(started) == workers


@pytest.mark.parametrize("fails_at", range(5, 10))
def test_a_fault_in_any_piece_is_raised_by_the_caller(monkeypatch, fails_at):
    started = offering(monkeypatch, [FakeWorker(2)])
    with pytest.raises(ZeroDivisionError):
        finish(run_shards(partial(squaring, fails_at=fails_at), 30))
    assert started[0].is_closed


def test_stopped_work_releases_its_workers_though_the_traceback_is_kept(monkeypatch):
    started = offering(monkeypatch, [FakeWorker(5)])
    with pytest.raises(ZeroDivisionError) as kept:
        finish(run_shards(squaring, 30), lambda done: 1 / (done < 0.5))
    assert kept.traceback and started[0].is_closed
