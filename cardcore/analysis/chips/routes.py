"""Routes about chips that need no spot."""

from cardcore.analysis.chips.icm import PrizeValues, icm
from cardcore.analysis.chips.push_fold import PushFold, read_blinds, solve_push_fold
from cardcore.bridge import Route
from cardcore.bridge.request import Request
from cardcore.notation.amount_lists import split_amounts
from cardcore.support.work import Work


def _prizes(request: Request) -> PrizeValues:
    """The stacks of the seats, then the other stacks."""
    seated = request.texts("stacks")
    others = split_amounts(request.text("others", ""), "others", "Other stacks", beside=seated)
    return icm([*seated, *others], request.text("payouts"))


def _push_fold(request: Request) -> Work[PushFold]:
    return solve_push_fold(*read_blinds(request.text("stack"), request.text("ante", "") or 0))


ROUTES: dict[str, Route] = {"prizes": _prizes, "push_fold": _push_fold}
