"""`cardcore hand`: the review of a hand history, or the list of a file of them."""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from typing import Any

from cardcore.cli.progress import finish_with_progress
from cardcore.errors import InputError
from cardcore.history.equities import Counter
from cardcore.history.listing import Listed
from cardcore.history.model import HandHistory
from cardcore.history.reading import MAX_HISTORY_BYTES, read_hands
from cardcore.history.report import hand_json, number
from cardcore.history.winnings import Winnings, running_winnings, winnings_csv
from cardcore.history.wording import gain
from cardcore.library.histories import read_file, reviewing
from cardcore.support.display import Table
from cardcore.support.serialise import to_json
from cardcore.support.wording import counted, percent
from cardcore.support.work import Work, part_of


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "hand",
        help="review a hand history",
        description="Review one hand with its equities, or list many with their winnings.",
    )
    parser.add_argument("file", metavar="FILE", help="a hand history, or - for standard input")
    parser.add_argument("--hand", metavar="N", type=int, help="only the Nth hand in order of play")
    parser.add_argument("--hero", metavar="NAME", help="the player to follow")
    parser.add_argument("--reveal", action="store_true", help="count with every known card")
    parser.add_argument("--brief", action="store_true", help="in JSON, only all-ins get equities")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--csv", action="store_true", help="print the winnings as CSV")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    is_piped = arguments.file == "-"
    content = (
        sys.stdin.buffer.read(MAX_HISTORY_BYTES + 1) if is_piped else read_file(arguments.file)
    )
    hands, bad = finish_with_progress(read_hands(content, lambda hand: hand), "Reading")
    hands = _chosen(hands, arguments.hand, arguments.hero)
    if len(hands) == 1 and not (arguments.json or arguments.csv):
        _print(str(finish_with_progress(reviewing(hands[0], arguments.reveal), "Counting")))
    else:
        counter, listed = Counter(), [Listed.of(hand) for hand in hands]
        winnings = finish_with_progress(running_winnings(listed, counter), "Counting all-ins")
        if arguments.json:
            work = _reports(hands, winnings, counter, arguments.brief)
            print(
                json.dumps({"hands": finish_with_progress(work, "Counting"), "bad": to_json(bad)})
            )
            return
        if arguments.csv:
            # In UTF-8 whatever the terminal's encoding, since it is meant for a file.
            sys.stdout.buffer.write(winnings_csv(listed, winnings).encode())
        else:
            _print(_list_text(listed, winnings))
    if bad:
        lines = [f"{counted(len(bad), 'hand')} could not be read.", *map(str, bad)]
        print(_printable("\n".join(lines)), file=sys.stderr if arguments.csv else sys.stdout)


def _chosen(hands: list[HandHistory], nth: int | None, hero: str | None) -> list[HandHistory]:
    if nth is not None:
        if not 1 <= nth <= len(hands):
            raise InputError(f"There is no hand {nth}: the file has {counted(len(hands), 'hand')}")
        hands = [hands[nth - 1]]
    if hero is None:
        return hands
    seats = [next((at for at, s in enumerate(h.seats) if s.name == hero), None) for h in hands]
    if all(seat is None for seat in seats):
        raise InputError(f"No player is called {hero[:40]!r}")
    return [hand.seen_by(seat) for hand, seat in zip(hands, seats, strict=True)]


def _reports(
    hands: Sequence[HandHistory], winnings: Sequence[Winnings], counter: Counter, is_brief: bool
) -> Work[list[dict[str, Any]]]:
    reports = []
    for index, (hand, won) in enumerate(zip(hands, winnings, strict=True)):
        streets = [] if is_brief else (yield from part_of(counter.streets(hand), index, len(hands)))
        all_in = yield from part_of(counter.all_in(hand), index, len(hands))
        amounts = {name: number(getattr(won, name)) for name in won._fields[1:]}
        reports.append(hand_json(hand, streets, all_in) | {"winnings": amounts})
    return reports


def _list_text(hands: Sequence[Listed], winnings: Sequence[Winnings]) -> str:
    rows = [["N", "Hand", "Seat", "Cards", "Board", "All-in", "Net", "Total", "Expected"]]
    for index, (hand, won) in enumerate(zip(hands, winnings, strict=True), 1):
        gains = [""] * 3
        if won.net is not None:
            gains = [gain(amount, hand.unit) for amount in (won.net, won.total, won.expected_total)]
        equity = "" if won.equity is None else percent(won.equity)
        rows.append(
            [str(index), hand.number, hand.position, hand.cards, hand.board, equity, *gains]
        )
    doubts = [f"Hand {n}: {hand.doubts}" for n, hand in enumerate(hands, 1) if hand.doubts]
    hints = ["", "Review one with --hand N."]
    if not any(hand.player for hand in hands):
        hints.append("Name a player with --hero to see their winnings.")
    return "\n".join([*Table(rows, left=5).lines(), *hints, *doubts])


def _print(text: str) -> None:
    print(_printable(text))


def _printable(text: str) -> str:
    """Without the control characters by which a name could steer a terminal."""
    return re.sub(r"[\0-\t\v-\x1f\x7f-\x9f]", "\ufffd", text)
