"""Links that hold a line, with the ranges and figures that every later release must give."""

from cardcore.analysis.equity.link import EquityLink
from tests.frozen_links import ask_python, frozen_cases

CASES = frozen_cases("lines")


def outcome_of(fragment, ask=ask_python):
    """What a core gives for the link, when asked as the page asks it."""
    link = EquityLink.read(fragment)
    spot = {"game": link.game, "jokers": link.jokers, "dead": link.dead}
    keeps = [[kept.get(street, "") for street in ("flop", "turn", "river")] for kept in link.keeps]
    whole = {"players": list(link.players), "board": link.board, "keeps": keeps}
    line = ask("line.read", **spot, **whole, street=link.street)
    (shown,) = (street for street in line["streets"] if street["name"] == line["shown"])
    players = [seat["text"] for seat in shown["seats"]]
    result = ask(
        "equity.calculate", **spot, players=players, board=shown["board"], method=link.method
    )
    return {
        "combos": [[seat["combos_left"] for seat in street["seats"]] for street in line["streets"]],
        "equities": [player["equity"] for player in result["players"]],
    }
