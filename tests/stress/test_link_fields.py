"""A link with a right checksum and any fields is opened or refused, in Python and on the page."""

import json
from contextlib import suppress

from cardcore import InputError, open_link
from cardcore.publish.envelope import read_link, write_link
from tests.frozen_links import LINKS
from tests.javascript import seen_on_page
from tests.stress.mangling import mangled_fields

FIELDS = [link.fields for link in map(read_link, LINKS) if link.view == "equity"]
# For each link: what its inputs are written as, and then what its embed says and how tall it is.
OPENING = r"""
const { readFileSync } = await import("node:fs");
const { equityLink, readEquityLink } = await load("link/equity.js");
const { readLink, writeLink } = await load("link/envelope.js");
const { readPoster } = await load("share/poster.js");
const { KINDS } = await load("share/kinds.js");
const rewritten = (fields) => {
  const { inputs, figures } = readEquityLink(fields);
  return equityLink(inputs, figures);
};
for (const fields of JSON.parse(readFileSync(path, "utf8"))) {
  const outcome = { link: writeLink("equity", fields) };
  try {
    outcome.once = rewritten(fields);
    outcome.twice = rewritten(readLink(outcome.once).fields);
    const { blocks } = readPoster({ view: "equity", fields }, KINDS).poster;
    outcome.facts = JSON.stringify(blocks.map(({ facts }) => facts));
    outcome.heights = blocks.map(({ height }) => height(320));
  } catch (error) {
    outcome.error = error.name === "LinkError" ? "refused" : error.stack;
  }
  seen.push(outcome);
}
"""


def test_the_page_opens_or_refuses_any_fields(tmp_path):
    cases = list(mangled_fields(FIELDS, 600))
    (path := tmp_path / "links.json").write_text(json.dumps(cases), encoding="utf-8")
    outcomes = seen_on_page(OPENING, path=str(path))
    assert {outcome.get("error") for outcome in outcomes} == {None, "refused"}
    for fields, outcome in zip(cases, outcomes, strict=True):
        written = write_link("equity", fields)
        assert (written[:3], read_link(written)) == (
            outcome["link"][:3],
            read_link(outcome["link"]),
        )
        assert outcome.get("once") == outcome.get("twice"), fields
        assert None not in outcome.get("heights", ()), fields
        for word in ("NaN", "undefined", "[object"):
            assert word not in outcome.get("facts", ""), fields


class EnoughError(Exception):
    pass


def test_the_library_opens_or_refuses_any_fields():
    outcomes = set()
    for fields in mangled_fields(FIELDS, 60):
        slices = iter(range(12))

        def stop_long_work(_, slices=slices):
            if next(slices, None) is None:
                raise EnoughError

        try:
            with suppress(EnoughError):
                result = open_link(write_link("equity", fields), progress=stop_long_work)
                assert abs(sum(player.equity for player in result.players) - 1) < 1e-9, fields
                outcomes.add("opened")
        except InputError:
            outcomes.add("refused")
    assert outcomes == {"opened", "refused"}
