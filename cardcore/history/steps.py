"""A hand told step by step, with what one player could know at each."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import takewhile
from typing import NamedTuple

from cardcore.history.model import ZERO, HandHistory
from cardcore.history.wording import action_words
from cardcore.poker.betting import to_act
from cardcore.poker.cards import Card, cards_name
from cardcore.poker.table import CHOICES, Action, Price, Table


class Scene(NamedTuple):
    """The cards of one moment, as the text of a spot."""

    seats: tuple[int, ...]
    """The seats still in, the hero first. Once all but one have folded, the last two."""
    hands: tuple[str, ...]
    """Each of those seats' cards, or empty where they are hidden."""
    board: str
    dead: str
    """The folded cards that can be seen, and those of an earlier run."""


class HandStep(NamedTuple):
    """The table just after an action or a card."""

    street: str
    seat: int | None
    """Who acted. None for the deal, a street, the showdown and the result."""
    words: str
    """What happened, such as `Flop`, or `raises to $6` to follow the name of who acted."""
    pot: Decimal
    """The pot, with the bets of this street."""
    stacks: tuple[Decimal | None, ...]
    bets: tuple[Decimal, ...]
    folded: tuple[int, ...]
    scene: Scene
    is_face_up: bool
    """Whether the betting is over, and the hands have been turned up."""
    to_act: int | None
    price: Price[Decimal] | None
    actions_done: int
    """How many of the hand's actions have been made."""


def steps_of(hand: HandHistory, reveal: bool = False) -> list[HandStep]:
    """The replay's steps. With a hero, others' cards stay hidden until shown, unless `reveal`."""
    return _StepMaker(hand, reveal or hand.hero is None).play()


def table_at(hand: HandHistory, actions_done: int) -> Table[Decimal]:
    """The table after that many of the hand's actions, on the street of the last."""
    positions = [seat.position for seat in hand.seats]
    table = Table([seat.stack for seat in hand.seats], hand.added, positions)
    for action in hand.actions[:actions_done]:
        _record(table, action)
    return table


def board_text(hand: HandHistory, size: int, run: int = 0) -> str:
    """One run's board when it had that many cards, or both boards of a game that has two."""
    boards = hand.boards if hand.game.boards > 1 else hand.boards[run : run + 1]
    return "/".join(cards_name(board[:size]) for board in boards) if size else ""


class _StepMaker:
    def __init__(self, hand: HandHistory, sees_all: bool) -> None:
        self._hand, self._sees_all = hand, sees_all
        self._table = table_at(hand, 0)
        self._size = self._run = 0
        self._earlier_runs: tuple[Card, ...] = ()
        self._is_face_up = False

    def play(self) -> list[HandStep]:
        *steps, last = self._steps()
        table = self._table
        table.board_size = self._size
        # Where the history stops short, the rules say whose turn it is.
        if not (self._hand.is_complete or self._is_face_up) and (seat := to_act(table)) is not None:
            last = last._replace(to_act=seat, price=table.price(seat))
        return [*steps, last]

    def _steps(self) -> Iterator[HandStep]:
        hand = self._hand
        posts = sum(1 for _ in takewhile(_is_forced, hand.actions))
        for action in hand.actions[:posts]:
            _record(self._table, action)
        actions = hand.actions[posts:]
        nexts: list[Action[Decimal] | None] = [*actions, None]
        yield self._step(None, "The cards are dealt", nexts[0])
        for action, following in zip(actions, nexts[1:], strict=True):
            yield from self._deal_to(action.board_size, action)
            _record(self._table, action)
            yield self._step(action.seat, action_words(action, hand.unit), following)
        yield from self._run_out()
        if hand.is_complete:
            yield self._award()

    def _deal_to(self, size: int, following: Action[Decimal] | None = None) -> Iterator[HandStep]:
        for street in self._hand.game.streets:
            if self._size < street.board_size <= size:
                self._size = street.board_size
                _clear_bets(self._table)
                run = f", run {self._run + 1}" if self._runs > 1 and self._is_face_up else ""
                yield self._step(None, f"{street.name.capitalize()}{run}", following)

    def _run_out(self) -> Iterator[HandStep]:
        hand, table, start = self._hand, self._table, self._size
        has_more = hand.is_complete or any(len(board) > start for board in hand.boards)
        if len(table.live) < 2 or not has_more:
            return
        is_cut = not hand.is_complete and sum(table.left[seat] != 0 for seat in table.live) > 1
        if not is_cut:
            self._is_face_up = True
            _clear_bets(self._table)
            yield self._step(None, "Showdown")
        for run, board in enumerate(hand.boards[: self._runs]):
            self._earlier_runs += hand.boards[run - 1][start:] if run else ()
            self._run, self._size = run, start
            yield from self._deal_to(len(board))

    @property
    def _runs(self) -> int:
        return 1 if self._hand.game.boards > 1 else len(self._hand.boards)

    def _award(self) -> HandStep:
        self._table.left = [
            None if seat.stack is None else seat.stack + seat.net for seat in self._hand.seats
        ]
        _clear_bets(self._table)
        return self._step(None, "Result")

    def _step(
        self, seat: int | None, words: str, following: Action[Decimal] | None = None
    ) -> HandStep:
        is_next = following and following.kind in CHOICES and following.board_size == self._size
        actor = following.seat if following and is_next else None
        return HandStep(
            self._hand.street_at(self._size),
            seat,
            words,
            self._table.pot,
            tuple(self._table.left),
            tuple(self._table.bets),
            tuple(self._table.folded),
            self._scene(),
            self._is_face_up,
            actor,
            None if actor is None else self._table.price(actor),
            len(self._table.actions),
        )

    def _scene(self) -> Scene:
        hand = self._hand
        gone = self._table.folded[: len(hand.seats) - 2]
        seats = [seat for seat in range(len(hand.seats)) if seat not in gone]
        seats.sort(key=lambda seat: seat != hand.hero)
        board = hand.boards[self._run] if hand.boards else ()
        dead = [card for seat in gone for card in self._seen(seat)]
        return Scene(
            tuple(seats),
            tuple(cards_name(self._seen(seat)) for seat in seats),
            board_text(hand, self._size, self._run),
            cards_name(sorted({*dead, *self._earlier_runs} - {*board}, reverse=True)),
        )

    def _seen(self, seat: int) -> Sequence[Card]:
        is_seen = self._sees_all or self._is_face_up or seat == self._hand.hero
        return self._hand.cards_of(seat) if is_seen else ()


def _record(table: Table[Decimal], action: Action[Decimal]) -> None:
    """A history lists its uncalled bets, so the table is left to work out none."""
    if action.board_size != table.board_size:
        table.board_size = action.board_size
        _clear_bets(table)
    table.record(action.kind, action.seat, action.amount)
    table.bets[action.seat] = action.total


def _clear_bets(table: Table[Decimal]) -> None:
    table.bets = [ZERO] * len(table.bets)


def _is_forced(action: Action[Decimal]) -> bool:
    return action.kind not in CHOICES and action.kind != "return"
