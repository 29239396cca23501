"""A comparison in words: the verdict with the assumption that matters, and the working."""

from collections.abc import Sequence

from cardcore.analysis.chips.icm import MODEL
from cardcore.analysis.decide.comparison import SHORT_STACK, Comparison, Option
from cardcore.analysis.decide.continuing import Continuing
from cardcore.notation.amounts import amount_text
from cardcore.notation.source import excerpt
from cardcore.support.display import Table
from cardcore.support.seat_names import mid_sentence, with_verb
from cardcore.support.wording import counted, listed, number_text, percent

_DOING = {"fold": "folding", "check": "checking", "call": "calling", "bet": "betting"}
_MOST_NAMED = 2


def verdict(comparison: Comparison) -> str:
    context, decision, (best, *rest) = comparison.context, comparison.verdict(), comparison.ranked()
    name = context.name(context.seat)
    if decision == best.action:
        shoves = best.is_all_in and best.action in ("bet", "raise")
        lead = f"{name} should {'shove' if shoves else decision}"
    else:
        lead = f"{decision.capitalize()} for {mid_sentence(name)}"
    played = (each for each in (best, *rest) if each.action != "fold")
    values = listed([_outcome(comparison, each) for each in played])
    values += " in prize money" * bool(comparison.staying.money) + " on average"
    # Some hands of a range may do better to choose otherwise.
    values += "" if context.hole(context.seat) else " over the whole range"
    if decision == "break-even" and not comparison.raising:
        values = "calling and folding are worth the same"
    supposing = f", if {assumed}" if (assumed := conditions(comparison)) else ""
    return f"{lead}: {values}{supposing}.{_later(comparison)}"


def choices_table(comparison: Comparison) -> Table:
    stakes = comparison.question.stakes
    rows = [["Choice", "Prize value" if stakes.tournament else "Value", "Chips"]]
    for each in comparison.options:
        rows.append([_doing(comparison, each), _value(comparison, each), stakes.text(each.chips)])
    return Table([row[: 3 if stakes.tournament else 2] for row in rows])


def implied(comparison: Comparison) -> float | None:
    """What a losing call must win in later bets, each time that it wins, to break even."""
    staying = comparison.staying
    loses = comparison.question.is_facing and staying.chips.value < 0 < staying.equity.value
    if staying.money or not (loses and has_later_bets(comparison)):
        return None
    return -staying.chips.value / staying.equity.value


def has_later_bets(comparison: Comparison) -> bool:
    """Whether a check or a call leaves the seat and another with chips, and a chance to bet."""
    question, spot = comparison.question, comparison.context.spot
    most = question.stakes.all_in(question.seat)
    is_last = question.is_facing and len(spot.board) == spot.game.board_size
    return not (is_last or comparison.is_push_or_fold) and (most is None or most > question.level)


def answer_text(comparison: Comparison, seat: int, answer: Continuing) -> str:
    line = f"{does(comparison, [seat], 'fold')} {percent(float(answer.folds))} of the time"
    if answer.combos is None or answer.live is None:
        return f"{line}."
    return f"{line}: {number_text(answer.combos)} of {counted(answer.live, 'combo')} continue."


def assumptions(comparison: Comparison) -> list[str]:
    stakes = comparison.question.stakes
    lines = [answer_text(comparison, *each) for each in comparison.behind.items()]
    line = f"Assumes {stakes.rake_text}"
    line += ", and that nobody raises" * bool(comparison.raising or comparison.behind)
    line += ". Values are gains over giving up the pot." + f" {MODEL}" * bool(stakes.tournament)
    return [*lines, line, *stakes.notes]


def does(comparison: Comparison, seats: Sequence[int], verb: str) -> str:
    """Those seats' names with the verb, as in `SB folds` or `SB and BB fold`."""
    names = [comparison.context.name(seat) for seat in seats]
    if len(names) > 1:
        return f"{listed(names)} {verb}"
    return with_verb(names[0], "has" if verb == "have" else f"{verb}s")


def conditions(comparison: Comparison) -> str:
    """What the values take for granted, as words that follow "if"."""
    question, raising = comparison.question, comparison.raising
    stakes, found = question.stakes, []
    folding = [seat for seat, hands in stakes.behind if not hands]
    if len(folding) > _MOST_NAMED:
        found.append(f"the {len(folding)} {'other ' * bool(comparison.behind)}players behind fold")
    elif folding:
        found.append(does(comparison, folding, "fold"))
    for seat, hands in stakes.behind:
        if hands:
            found.append(f"{does(comparison, [seat], 'call')} only with {excerpt(hands)}")
    table, bettor = question.before.table, stakes.bettor(question.seat)
    owing = [s for s in question.rivals if table.bets[s] < question.level and table.left[s] != 0]
    if len(owing) > 1:
        callers = [seat for seat in owing if seat != bettor]
        found.append(f"{does(comparison, callers, 'pay')} the bet too")
    if raising and raising.answers:
        seats, (_, continues, folds) = list(raising.answers), raising.plan
        what = "the raise" if stakes.level else "the bet"
        if folds == "":
            hands = excerpt(str(continues).strip())
            found.append(f"{does(comparison, seats, 'call')} {what} with {hands}")
        else:
            chance = percent(float(raising.answers[seats[0]].folds)).replace(".00", "")
            found.append(f"{does(comparison, seats, 'fold')} to {what} {chance} of the time")
    if has_later_bets(comparison):
        found.append("there is no more betting")
    return listed([*map(mid_sentence, found)]) if found else ""


def _later(comparison: Comparison) -> str:
    """What later bets would have to do to change the verdict."""
    if comparison.is_push_or_fold:
        short = f"With {SHORT_STACK} big blinds or fewer"
        return f" {short}, a limp is left out: it would seldom be checked down."
    question, more = comparison.question, implied(comparison)
    best, second, *_ = *comparison.ranked(), None
    if second and second.action in ("bet", "raise") and best.action in ("check", "call"):
        lead = amount_text(best.value - second.value, comparison.value_unit)
        better = f"{_doing(comparison, second)} is better if later bets cost over {lead}"
        holds = has_later_bets(comparison) and comparison.verdict() == best.action
        return f" But {better} on average." if holds else ""
    if more is None or comparison.verdict() != "fold":
        return ""
    stakes = question.stakes
    line = f" To justify a call, the hand must win {stakes.text(more)} more later when it wins"
    most = stakes.all_in(question.seat)
    if most is not None and (left := (most - question.level) * len(question.rivals)) < more:
        return f"{line}, and only {stakes.text(left)} is left to win."
    return f"{line}."


def _outcome(comparison: Comparison, option: Option) -> str:
    size = _value(comparison, option._replace(value=abs(option.value)))
    return f"{_doing(comparison, option)} {'loses' if option.value < 0 else 'gains'} {size}"


def _doing(comparison: Comparison, option: Option) -> str:
    size = comparison.question.stakes.text(option.amount)
    if option.action not in ("bet", "raise"):
        return _DOING[option.action]
    doing = "shoving" if option.is_all_in else _DOING.get(option.action, "raising to")
    return f"{doing} {size}"


def _value(comparison: Comparison, option: Option) -> str:
    unit = comparison.value_unit
    spread = f" ±{amount_text(option.margin, unit)}" if option.margin else ""
    return amount_text(option.value, unit) + spread
