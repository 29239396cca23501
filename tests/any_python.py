"""Helpers whose source runs unchanged on CPython and in the site's worker."""

import json

from cardcore.analysis.equity.counting import count
from cardcore.analysis.equity.method import choose_method
from cardcore.compute.integers import IntegerMachine
from cardcore.engine.choices import set_up
from cardcore.engine.tally import Breakdown
from cardcore.notation.spots import read_spot
from cardcore.poker.games import find_game
from cardcore.support.work import finish


def counting(job, machine):
    game = find_game(job.get("game", "holdem"), job.get("jokers", False))
    spot = read_spot(job["players"], job.get("board", ""), job.get("dead", ""), game).value
    setup, breakdown = set_up(spot), Breakdown(job["by"]) if job.get("by") else None
    method = choose_method(setup, samples=job.get("samples"), breakdown=breakdown)
    return count(setup, method, job.get("seed"), breakdown, machine)


def tallies(job, integers):
    """A job's tallies, written out in full."""
    return repr(finish(counting(job, IntegerMachine() if integers else None)))


def taking_turns(jobs):
    """The jobs' tallies, when each in turn works until its next pause."""
    works = {at: counting(job, None) for at, job in enumerate(jobs)}
    found = [None] * len(jobs)
    while works:
        for at, work in list(works.items()):
            try:
                next(work)
            except StopIteration as end:
                found[at] = repr(end.value)
                del works[at]
    return json.dumps(found)
