"""`cardcore icm`, each stack's prize value, and `cardcore pushfold`, the heads-up chart."""

import argparse
import json

from cardcore.analysis.chips.icm import icm
from cardcore.analysis.chips.post import chips_panel
from cardcore.analysis.chips.push_fold import LARGEST_STACK, push_fold
from cardcore.analysis.equity.link import EquityLink
from cardcore.analysis.equity.post import spot_post
from cardcore.cli.sharing import add_flags, print_post, read_sharing


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "icm",
        help="what tournament stacks are worth",
        description="Work out each stack's prize value by the Malmuth-Harville model.",
        epilog="example: cardcore icm --stacks 5000,3000,2000 --payouts 50,30,20",
    )
    add = parser.add_argument
    add("--stacks", metavar="LIST", required=True, help="every stack left, as in '9000, 40 x 2500'")
    add("--payouts", metavar="LIST", required=True, help="as in 50,30,20 or '1st: 90, 2nd-5th: 25'")
    add("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=_icm)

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
    add_flags(parser)
    parser.set_defaults(run=_push_fold)


def _icm(arguments: argparse.Namespace) -> None:
    values = icm(arguments.stacks, arguments.payouts)
    print(json.dumps(values.to_json()) if arguments.json else values)


def _push_fold(arguments: argparse.Namespace) -> None:
    sharing = read_sharing(arguments)
    chart = push_fold(arguments.stack, arguments.ante)
    if sharing:
        blinds = {"chart": arguments.stack} | ({"ante": arguments.ante} if chart.ante else {})
        link = EquityLink(("random", "random"), title=sharing.title, chips=blinds)
        print_post(sharing, spot_post(sharing.site, link, chips_panel("pushfold", chart.to_json())))
    else:
        print(json.dumps(chart.to_json()) if arguments.json else chart)
