"""Links that hold a line keep their figures. If this fails, mend the code, and never the file."""

import pytest

from cardcore import open_link
from tests.analysis.narrowing.frozen import CASES, outcome_of


@pytest.mark.parametrize("case", CASES, ids=[case["about"] for case in CASES])
def test_a_frozen_line_gives_its_figures(case):
    assert outcome_of(case["link"]) == case["outcome"]
    result = open_link(case["link"])
    assert [player.equity for player in result.players] == case["outcome"]["equities"]
    assert result.notes == ()
