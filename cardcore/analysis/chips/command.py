"""`cardcore pushfold`: the heads-up equilibrium of going all in or folding."""

import argparse
import json

from cardcore.analysis.chips.push_fold import LARGEST_STACK, push_fold
from cardcore.cli.sharing.flags import add_flags, read_sharing
from cardcore.cli.sharing.post import share_chart


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "pushfold",
        help="the heads-up push-or-fold chart",
        description="Solve for the hands that the small blind pushes and the big blind calls with.",
        epilog="example: cardcore pushfold --stack 10 --ante 0.125",
    )
    add = parser.add_argument
    stack = f"the smaller stack before posting, up to {LARGEST_STACK} big blinds"
    add("--stack", metavar="BB", required=True, help=stack)
    add("--ante", metavar="BB", default="0", help="what each player antes, in big blinds")
    add("--json", action="store_true", help="print JSON")
    add_flags(parser, of_spot=False)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    sharing = read_sharing(arguments)
    chart = push_fold(arguments.stack, arguments.ante)
    if sharing:
        share_chart(sharing, chart, arguments.stack, arguments.ante)
    else:
        print(json.dumps(chart.to_json()) if arguments.json else chart)
