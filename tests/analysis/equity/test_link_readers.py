"""Python and the page read the same from any equity link, and Python reads what it writes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardcore import InputError
from cardcore.analysis.equity.link import EquityLink
from cardcore.publish.envelope import ALTERED, NEWER, write_link
from tests.javascript import call_each

EXACT = {"p1": "AsKs", "p2": "QhQd", "r": "exact", "k": "946", "f": "lLxlLx0004fr4fr000"}
SAMPLED = {"p1": "AsKs", "m": "1000", "s": "a", "f": "lLxlLx0000014fr4fr000001", "n2": "Ann"}
SHARED = ("game", "jokers", "players", "board", "dead", "seed", "title", "names")
ODD = ["", "0", "1", "03", "10", "11", "exact", "1e9", "NaN", "0" * 18, "0" * 24, "é" * 18, "٣"]
# A share of 1 is q1o.
FIGURES = st.lists(st.sampled_from(["000", "q1o", "q1o", "Zz9", "q1p", "0"]), max_size=12)
CHANGES = st.dictionaries(st.sampled_from("gjnmrsvkf"), st.sampled_from(ODD), max_size=2)


def python_reads(fields):
    try:
        link = EquityLink.read(write_link("equity", fields))
    except InputError as error:
        return {"refused": str(error)}
    held = link._asdict() | {"players": list(link.players), "names": list(link.names)}
    methods = (link.method, None) if link.chosen else ("auto", link.method or None)
    return {name: held[name] for name in SHARED}, methods, bool(link.figures)


def page_reads(every):
    def shared(link):
        methods = link["inputs"]["method"], link["recordedMethod"]
        return {name: link["inputs"][name] for name in SHARED}, methods, bool(link["figures"])

    links = call_each("link/equity.js", "readEquityLink", [[fields] for fields in every])
    return [link if "refused" in link else shared(link) for link in links]


def test_senseless_fields_are_refused():
    changes = [
        {"n": "1000000000"},
        {"n": "3"},
        {"r": "-5"},
        {"k": "many"},
        {"f": "000" * 5 + "q1p"},
    ]
    every = [EXACT | change for change in [*changes, {"v": "2"}]]
    expected = [{"refused": message} for message in [*[ALTERED] * len(changes), NEWER]]
    assert list(map(python_reads, every)) == expected == page_reads(every)


@settings(max_examples=6)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([EXACT, SAMPLED]),
            CHANGES | FIGURES.map(lambda shares: {"f": "".join(shares)}),
        ),
        min_size=150,
        max_size=150,
    )
)
def test_the_readers_agree_on_any_fields(cases):
    every = [fields | change for fields, change in cases]
    assert list(map(python_reads, every)) == page_reads(every)


@settings(max_examples=30)
@given(st.data(), st.integers(2, 10))
def test_a_link_comes_back_as_it_was_written(data, seats):
    def each(strategy):
        return st.tuples(*[strategy] * seats)

    text, streets = st.text(max_size=4), st.sampled_from(["flop", "turn", "river"])
    link = data.draw(
        st.builds(
            EquityLink,
            players=each(text | st.just("random")),
            jokers=st.booleans(),
            keeps=each(st.dictionaries(streets, text.filter(bool))),
            method=st.sampled_from(["exact", "500"]),
            chosen=st.booleans(),
            names=each(text),
            explain=st.dictionaries(st.sampled_from("vspbm"), text),
            chips=st.dictionaries(st.sampled_from(["stack1", "in2", "size", "payouts"]), text),
            **dict.fromkeys(("board", "dead", "street", "seed", "title"), text),
            **dict.fromkeys(("deals", "figures"), st.just("")),
            game=st.sampled_from(["holdem", "omaha"]),
        )
    )
    assert EquityLink.read(link.write()) == link


def test_the_link_of_another_view_is_refused_by_name():
    with pytest.raises(InputError, match="opens the deal view"):
        EquityLink.read(write_link("deal", {"seed": "table 4"}))
