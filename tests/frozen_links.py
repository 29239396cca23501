"""Links that were released, with the exact figures that every later release must give for them.

`python -m tests.frozen_links LINK...` adds one case: a link, or a sealed deck's links in order.
A case is never changed or removed.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cardcore import open_link
from cardcore.bridge import replies
from cardcore.publish.envelope import read_link
from tests.javascript import call_each

FILE = Path(__file__).parent / "cases/frozen_links.json"


def frozen_cases(kind: str) -> Any:
    return json.loads(FILE.with_stem(f"frozen_{kind}").read_text(encoding="utf-8"))


CASES = frozen_cases("links")
PANELS = frozen_cases("chips") + frozen_cases("panels")
"""Links that open a panel, each with some of what it `shows`."""
EMBEDS = frozen_cases("embeds")["embeds"]
LINKS = [case["links"][0] for case in CASES]
LINKS += [case["link"] for case in (*frozen_cases("lines"), *PANELS, *EMBEDS)]
SHARES = ("equity", "win", "tie", "loss", "margin", "win_margin", "tie_margin", "high", "low")
SHARES += ("first_board", "second_board", "split", "quartered")


def as_shown_now(case: dict[str, Any]) -> list[str]:
    """What a panel's case `shows`. A replay once gave each seat's equity again, to one decimal."""
    if "h" not in read_link(case["link"]).fields:
        return case["shows"]
    seats = {f"{p.equity:.1%}": f"{p.equity:.2%}" for p in open_link(case["link"]).players}
    return [seats.get(fact, fact) for fact in case["shows"]]


def ask_python(route: str, **fields: Any) -> Any:
    *_, reply = replies(json.dumps({"route": route, **fields}))
    return json.loads(reply)["result"]


def figures_of(links: list[str], ask: Callable[..., Any] = ask_python) -> dict[str, Any]:
    """What a core gives for a case's links, when asked as the page asks it."""
    view, fields = read_link(links[0])
    if view == "equity":
        (opened,) = call_each("link/equity.js", "readEquityLink", [[fields]])
        method = opened["recordedMethod"] or opened["inputs"]["method"]
        result = ask("equity.calculate", **opened["inputs"] | {"method": method})
        seats = [{n: seat[n] for n in SHARES if seat[n] is not None} for seat in result["players"]]
        return {"method": result["method"], "deals": result["deals"], "players": seats}
    if view == "deal":
        return {"cards": " ".join(ask("deal.replay", link=links[0])["dealt"])}
    if view == "odds":
        read = ask("odds.read", link=links[0])
        deck = {"deck": read["contents"]["text"], "jokers": read["contents"]["jokers"]}
        return {"fraction": ask("odds.ask", **read | deck)["fraction"]}
    record = None
    for link in links:
        checked = ask("sealed.check", link=link, pin=record)
        assert checked["problem"] is None
        record = checked["pin"]["record"]
    cards = " ".join(card["card"] for card in checked["pin"]["cards"])
    return {"status": checked["status"], "cards": cards}


if __name__ == "__main__":
    added = {"links": sys.argv[1:], "figures": figures_of(sys.argv[1:])}
    FILE.write_text(json.dumps([*CASES, added], indent=1) + "\n", encoding="utf-8")
