"""The compiled machine, integers in the browser and integers on CPython give the same tallies."""

import inspect
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardcore.notation.holdings import holding_text
from cardcore.poker.cards import boards_name, cards_name
from tests import any_python
from tests.browser.driving import ask_core, expose_core
from tests.spots import CASES, EVERY_GAME, breakdowns, options_of, quick_spots


def start_python(page, site_url, site_folder):
    page.goto(site_url)
    expose_core(page, site_folder)
    # This needs the table of match-ups, which the page's worker fetches.
    ask_core(page, "equity.calculate", players=["AsKs", "random"])
    # And this, the part of the core that only Omaha loads.
    ask_core(page, "spot.read", players=["AAxx", "random"], game="omaha")
    worker = page.workers[0]

    def run(source):
        return worker.evaluate("(source) => pyodide.runPython(source)", source)

    run(inspect.getsource(any_python))
    run("from cardcore.compute.machines import chooser")
    return run


@pytest.fixture(scope="module")
def run(new_module_page, site_url, site_folder):
    return start_python(new_module_page(), site_url, site_folder)


def assert_same_everywhere(run, jobs):
    for job in jobs:
        expected = any_python.tallies(job, integers=True)
        assert run(f"tallies({job!r}, integers=False)") == expected, job
        assert run(f"tallies({job!r}, integers=True)") == expected, job
    assert run("chooser().compiles")


def test_the_reference_cases_are_counted_alike(run):
    """Every third of them, since `tests/compute/test_native.py` runs them all on both machines."""
    assert_same_everywhere(run, [{"players": c["players"], **options_of(c)} for c in CASES[::3]])


@pytest.mark.parametrize("name", EVERY_GAME)
@pytest.mark.parametrize(("samples", "most"), [(None, 50_000), (9000, 10**15)])
@settings(max_examples=3)
@given(data=st.data())
def test_generated_spots_are_counted_and_sampled_alike(run, name, samples, most, data):
    game = EVERY_GAME[name]
    spot = data.draw(quick_spots(game, most))
    breakdown = data.draw(st.none() | breakdowns(game))
    job = {
        "players": [holding_text(seat, game) for seat in spot.seats],
        "board": boards_name(spot.boards),
        "dead": cards_name(spot.dead),
        "game": game.name,
        "jokers": game.jokers,
        "samples": samples,
        "seed": data.draw(st.sampled_from([None, "ten"])),
        "by": breakdown and breakdown.by,
    }
    assert_same_everywhere(run, [job])


def test_wide_weighted_ranges_are_counted_and_sampled_alike(run):
    ranges = ["40%:0.37,22+,AKs:0.0001", "70%,TT+:0.9", "15%:0.25,AA"]
    jobs = [
        {"players": ranges, "samples": 30_000, "by": "combo"},
        {"players": ranges[:2], "board": "Ah8h3h2c", "by": "card"},
        {"players": [ranges[2], ranges[2], "QQ+:0.1,JJ"], "board": "Ah8h3h2c2d"},
    ]
    assert_same_everywhere(run, jobs)


def test_runs_that_take_turns_do_not_disturb_each_other(run):
    jobs = [
        {"players": ["AsKs", "random", "22+"], "samples": 600_000},
        {"players": ["10%", "random"], "board": "Ah8d3c"},
        {"players": ["AsKs", "QQ+,AK", "JJ"]},
    ]
    alone = [run(f"tallies({job!r}, integers=False)") for job in jobs]
    assert json.loads(run(f"taking_turns({jobs!r})")) == alone


def test_where_compiling_fails_integers_give_the_same_result(page, site_url, site_folder):
    run = start_python(page, site_url, site_folder)
    page.workers[0].evaluate(
        "() => { WebAssembly.Module = function () { throw new WebAssembly.CompileError('no'); }; }"
    )
    job = {"players": ["AsKs", "random", "JJ+"], "samples": 5000}
    assert run(f"tallies({job!r}, integers=False)") == any_python.tallies(job, integers=True)
    assert run("chooser().compiles") is False
