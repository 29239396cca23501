"""Whatever helpers do, the answers are those of one core."""

import itertools
from collections import deque
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore.compute.cores import pieces, processes
from cardcore.compute.cores.helpers import Server
from cardcore.engine.methods.method import spread
from cardcore.support.work import finish

SLICES = 4


def squaring(shard, fails_at=None):
    for done in range(SLICES):
        yield (done + 1) / SLICES
    if shard.number == fails_at:
        raise ZeroDivisionError
    return shard.number**2


class Puppet:
    """A helper that answers after so many looks, and falls silent after so many answers."""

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


def hiring(patch, puppets, seconds_a_slice=0.05):
    """Gives the list of those that have been hired."""
    hired = []

    def start(most):
        hired.extend(new := puppets[len(hired) :][:most])
        return new

    patch.setattr(processes, "start", start)
    patch.setattr(pieces, "_clock", itertools.count(step=seconds_a_slice).__next__)
    return hired


@given(st.lists(st.tuples(st.integers(1, 30), st.integers(0, 20)), max_size=4), st.integers(2, 60))
def test_slow_and_dying_helpers_change_no_answer_and_progress_only_rises(kinds, shards):
    with pytest.MonkeyPatch.context() as patch:
        hired, told = hiring(patch, [Puppet(*kind) for kind in kinds]), []
        work = spread(squaring, shards)
        with pytest.raises(StopIteration) as end:
            while True:
                told.append(round(next(work), 9))
    assert end.value.value == [number**2 for number in range(shards)]
    assert told == sorted(told) and 0 <= told[0] <= told[-1] <= 1
    assert len(told) <= (SLICES + 1) * shards + len(kinds) * 20 * SLICES
    assert all(puppet.is_closed for puppet in hired)


def test_a_helper_that_is_as_quick_nearly_halves_the_slices(monkeypatch):
    hiring(monkeypatch, [Puppet(SLICES + 2)])
    assert len(list(spread(squaring, 100))) < 0.55 * 100 * (SLICES + 1)


@pytest.mark.parametrize(("seconds", "helpers"), [(0.9, 0), (1.5, 1), (3.5, 3)])
def test_there_is_a_helper_for_each_second_of_work(monkeypatch, seconds, helpers):
    puppets = [Puppet(5) for _ in range(8)]
    hired = hiring(monkeypatch, puppets, seconds / 50 / (SLICES + 1))
    finish(spread(squaring, 50))
    assert len(hired) == helpers


@pytest.mark.parametrize("fails_at", range(5, 10))
def test_a_fault_in_any_piece_is_raised_by_the_caller(monkeypatch, fails_at):
    hired = hiring(monkeypatch, [Puppet(2)])
    with pytest.raises(ZeroDivisionError):
        finish(spread(partial(squaring, fails_at=fails_at), 30))
    assert hired[0].is_closed


def test_stopped_work_releases_its_helpers_though_the_traceback_is_kept(monkeypatch):
    hired = hiring(monkeypatch, [Puppet(5)])
    with pytest.raises(ZeroDivisionError) as kept:
        finish(spread(squaring, 30), lambda done: 1 / (done < 0.5))
    assert kept.traceback and hired[0].is_closed
