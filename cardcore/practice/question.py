"""A question with all that is needed to ask it, mark it and explain it.

A set's link holds these values whole, so no later change to a drill can alter a set.
"""

from typing import Literal, NamedTuple, TypeAlias

Mark: TypeAlias = Literal["right", "close", "wrong"]


class ShownSeat(NamedTuple):
    name: str
    cards: str
    text: str = ""
    """Its range, where its cards are not known."""


class Guess(NamedTuple):
    """A number to give, from 0 to `most`."""

    value: float
    tolerance: float
    """A guess that is no further off than this is not wrong."""
    most: int = 100
    unit: Literal["%", ""] = "%"


class AnswerChoice(NamedTuple):
    label: str
    mark: Mark
    verdict: str
    """What the player who chooses it is told."""
    next: int | None = None
    """The step that it leads to, where the hand goes on."""


class PriceGauge(NamedTuple):
    equity: float
    needed: float


class QuestionStep(NamedTuple):
    """One thing to answer, by a guess or by one of the choices."""

    board: str
    facts: tuple[str, ...]
    prompt: str
    answer: str
    working: tuple[str, ...]
    link: str
    """Opens the answer in the calculator."""
    guess: Guess | None = None
    choices: tuple[AnswerChoice, ...] = ()
    price: PriceGauge | None = None


class PracticeQuestion(NamedTuple):
    seats: tuple[ShownSeat, ...]
    steps: tuple[QuestionStep, ...]
    """It starts at the first. Only a hand against the solver has more."""
    kind: str = ""
    """Which of its drill's kinds it is."""


class DrillOptions(NamedTuple):
    """Each as typed. A drill reads only its own."""

    stacks: str = "10, 10, 10"
    ante: str = ""
    payouts: str = ""
    range_name: str = "BTN open"
    range: str = "BTN open"


def action_choice(action: str, loss: str, is_close: bool) -> AnswerChoice:
    """`loss` is what the action gives up against the best one, and is empty for the best.

    >>> action_choice("call", "12 bb", False).verdict
    'You chose to call: that gives up 12 bb on average.'
    """
    mark: Mark = "right" if not loss else "close" if is_close else "wrong"
    words = {
        "right": "right",
        "close": f"that will do, though it gives up {loss} on average",
        "wrong": f"that gives up {loss} on average",
    }
    doing = "go all in" if action == "all in" else action
    return AnswerChoice(action.capitalize(), mark, f"You chose to {doing}: {words[mark]}.")
