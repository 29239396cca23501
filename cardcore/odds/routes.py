"""Routes of the Odds view."""

from cardcore.bridge import Json, Route
from cardcore.bridge.request import Request
from cardcore.dealing.shuffle import system_source
from cardcore.errors import InputError
from cardcore.odds import lessons
from cardcore.odds.figures import chance_json
from cardcore.odds.link import linked_question
from cardcore.odds.question import Condition, Count, Kind, Question, SharedRank, check
from cardcore.odds.reports import answer_report, facts_report
from cardcore.odds.trials import try_out
from cardcore.odds.wording import read_out
from cardcore.poker.cards import RANK_LETTERS, SUIT_LETTERS, card_name
from cardcore.support.work import Work

_SHARED = {"shared": SharedRank(), "unshared": SharedRank(wanted=False)}


def ask(request: Request) -> Json:
    return answer_report(_question_of(request))


def read(request: Request) -> Json:
    """A link's question, in the shape that `ask` takes."""
    question = linked_question(request.text("link"))
    check(question)
    return {
        "draws": question.draws,
        "conditions": [_condition_json(condition) for condition in question.conditions],
        "joins": question.joins,
        "replace": question.replace,
        "jokers": question.jokers,
        "out": [card_name(card) for card in sorted(question.out)],
    }


def trials(request: Request) -> Work[Json]:
    done = yield from try_out(_question_of(request), request.whole("deals"), system_source())
    return done._asdict()


def facts(request: Request) -> Json:
    return facts_report(request.flag("jokers"))


def shuffles(request: Request) -> Json:
    methods = [
        {
            "name": name,
            "text": text,
            "orders": [{"order": order, **chance_json(share)} for order, share in chances.items()],
        }
        for name, text, chances in lessons.three_card_shuffles()
    ]
    distances = lessons.riffle_distances().items()
    return {
        "methods": methods,
        "lessons": [lesson._asdict() for lesson in lessons.lessons()],
        "riffles": [{"riffles": riffles, "distance": float(gap)} for riffles, gap in distances],
    }


def _question_of(request: Request) -> Question:
    jokers = request.flag("jokers")
    return Question(
        request.whole("draws"),
        tuple(map(_condition_of, request.parts("conditions"))),
        tuple(request.texts("joins")),
        request.flag("replace"),
        jokers,
        read_out(" ".join(request.texts("out")), jokers),
    )


def _condition_of(part: Request) -> Condition:
    relation = part.text("relation")
    if relation in _SHARED:
        return _SHARED[relation]
    if part.flag("jokers"):
        return Count(relation, part.whole("number"), Kind(jokers=True))
    ranks, suits = _places(part, "ranks", RANK_LETTERS), _places(part, "suits", SUIT_LETTERS)
    return Count(relation, part.whole("number"), Kind(ranks, suits))


def _places(part: Request, name: str, letters: str) -> frozenset[int]:
    chosen = set(part.text(name, ""))
    if not chosen <= set(letters):
        raise InputError(f"'{name}' must be letters from {letters}", name)
    return frozenset(map(letters.index, chosen))


def _condition_json(condition: Condition) -> Json:
    if isinstance(condition, SharedRank):
        return {"relation": "shared" if condition.wanted else "unshared"}
    return {
        "relation": condition.relation,
        "number": condition.number,
        "ranks": "".join(RANK_LETTERS[rank] for rank in sorted(condition.kind.ranks)),
        "suits": "".join(SUIT_LETTERS[suit] for suit in sorted(condition.kind.suits)),
        "jokers": condition.kind.jokers,
    }


ROUTES: dict[str, Route] = {
    "ask": ask,
    "read": read,
    "trials": trials,
    "facts": facts,
    "shuffles": shuffles,
}
