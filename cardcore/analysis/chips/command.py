"""`cardcore icm`: each stack's prize value."""

import argparse
import json

from cardcore.analysis.chips.icm import icm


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


def _icm(arguments: argparse.Namespace) -> None:
    values = icm(arguments.stacks, arguments.payouts)
    print(json.dumps(values.to_json()) if arguments.json else values)
