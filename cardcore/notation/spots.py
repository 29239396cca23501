"""Reads a whole spot from its fields. Each error names the field that causes it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from cardcore.errors import InputError
from cardcore.notation.boards import read_boards
from cardcore.notation.cards import numbered_jokers, read_cards
from cardcore.notation.counts import combo_count
from cardcore.notation.holdings import holding_in, is_blank
from cardcore.notation.source import Reading, Source, Span
from cardcore.poker.cards import Card, CardSet, card_name, card_set
from cardcore.poker.games import MAX_SEATS, MIN_SEATS, Game
from cardcore.poker.ranges import Described, Holding, Pattern, Weighted, make_combo
from cardcore.poker.spot import Spot, seat_field
from cardcore.support.seat_names import mid_sentence, possessive, seat_name
from cardcore.support.wording import counted

FLOP_SIZE = 3
_GAP = r"(?i)\?[ ,]*[1-9TJQKAX]"
"""A place on the board whose card was taken out, with a later card still there."""


@dataclass
class Field:
    """One input, as far as it could be read."""

    name: str
    title: str
    """As it stands inside a sentence."""
    holding: Holding | None = None
    places: dict[Card, Span] = field(default_factory=dict)
    """Its known cards in the order written, and where the text names each."""
    notes: tuple[str, ...] = ()
    is_readable: bool = True


def _seat(seat: int, seats: int, names: Sequence[str] | None) -> Field:
    if names is None:
        return Field(seat_field(seat), f"seat {seat + 1}")
    return Field(
        seat_field(seat), mid_sentence(f"{possessive(seat_name(seat, seats, names))} hand")
    )


class Draft:
    """A spot as it stands while being typed: every field read, and every error found.

    Messages number the seats, as arguments are. Given `names`, they call them as the page does.
    """

    def __init__(
        self,
        players: Sequence[str],
        board: str,
        dead: str,
        game: Game,
        names: Sequence[str] | None = None,
    ) -> None:
        self.game = game
        self.errors: list[InputError] = []
        if not MIN_SEATS <= len(players) <= game.max_seats:
            limits = f"{MIN_SEATS} to {game.max_seats} seats"
            message = f"{game.title} takes {limits}, not {len(players):,}"
            self.errors.append(InputError(message, "players"))
        # Further seats are never read, so that a flood of them is refused quickly.
        players = players[:MAX_SEATS]
        self.seats = [_seat(seat, len(players), names) for seat in range(len(players))]
        self.board = Field("board", "the board")
        self.boards: list[tuple[Card, ...]] = [()] * game.boards
        """The board field's cards, board by board."""
        self.dead = Field("dead", "the dead cards")
        self.fields = [*self.seats, self.board, self.dead]
        self.known_cards: CardSet = 0
        texts = [*players, board, dead]
        self._numbered = numbered_jokers(texts) if game.jokers else 0
        self._dead_text = dead
        self.gap: InputError | None = None
        """The prompt to fill a gap in the board. A board with one is not read."""
        for each, text in zip(self.fields, texts, strict=True):
            self._read(each, text)
        self._check_boards()
        self._check_repeats()
        self._check_live()
        self._check_deck()

    @property
    def prompt(self) -> InputError | None:
        """What is still to be filled in. The page shows it as a hint."""
        for seat in self.seats:
            if seat.is_readable and seat.holding is None:
                return InputError(f"Fill in {seat.title}: cards, a range or 'random'", seat.name)
        if self.gap:
            return self.gap
        size = max(map(len, self.boards))
        for number, board in enumerate(self.boards, 1):
            if size and (missing := max(size, FLOP_SIZE) - len(board)):
                name = f"board {number}" if len(self.boards) > 1 else "the board"
                why = "a flop has three" if size <= FLOP_SIZE else "the boards are dealt together"
                return InputError(f"Add {counted(missing, 'more card')} to {name}: {why}", "board")
        return None

    def is_live(self, seat: Field, blockers: CardSet) -> bool:
        """Whether those cards leave a combo to the seat's range or pattern, if it has one."""
        if isinstance(seat.holding, Weighted):
            return any(not card_set(combo) & blockers for combo, _ in seat.holding.weights)
        if isinstance(seat.holding, Pattern | Described):
            return combo_count(seat.holding, self.game, blockers) > 0
        return True

    def _read(self, each: Field, text: str) -> None:
        if each is self.board and re.search(_GAP, text):
            each.is_readable = False
            self.gap = InputError("Fill the gap in the board, or take out the later cards", "board")
            return
        taken = self.known_cards | self._numbered
        try:
            source = Source(text)
            if each is self.board:
                each.places = self._read_boards(source, taken)
            elif each is self.dead:
                mentions = read_cards(source, self.game, taken)
                each.places = {card: source.place(span) for card, span in mentions}
            elif not is_blank(source):
                each.holding, each.places = holding_in(source, self.game, taken)
        except InputError as error:
            each.is_readable = False
            self.errors.append(
                InputError(str(error), each.name, span=error.span, choices=error.choices)
            )
            return
        each.notes = source.reading(None).notes
        self.known_cards |= card_set(each.places)

    def _read_boards(self, source: Source, taken: CardSet) -> dict[Card, Span]:
        dead: CardSet = 0
        with suppress(InputError):  # Their own field reports it.
            dead = card_set(card for card, _ in read_cards(Source(self._dead_text), self.game))
        boards = read_boards(source, self.game, taken, dead)
        self.boards = [tuple(card for card, _ in board) for board in boards]
        return dict(mention for board in boards for mention in board)

    def _check_boards(self) -> None:
        size = self.game.board_size
        for board in self.boards:
            if extra := [self.board.places[card] for card in board[size:]]:
                message = f"A board has at most {size} cards, not {len(board)}"
                self.errors.append(InputError(message, "board", span=(extra[0][0], extra[-1][1])))

    def _check_repeats(self) -> None:
        holders: dict[Card, Field] = {}
        for each in self.fields:
            for card, span in each.places.items():
                first = holders.setdefault(card, each)
                if first is not each:
                    message = f"{card_name(card)} is used twice: in {first.title} and {each.title}"
                    self.errors.append(InputError(message, each.name, first.name, span=span))

    def _check_live(self) -> None:
        for seat in self.seats:
            if not self.is_live(seat, self.known_cards):
                message = "No combo of this range is left: the known cards block them all"
                self.errors.append(InputError(message, seat.name))

    def _check_deck(self) -> None:
        needed = len(self.seats) * self.game.hole_size + self.game.boards * self.game.board_size
        left = len(self.game.deck) - len(self.dead.places)
        if left < needed and len(self.seats) <= self.game.max_seats:
            boards = "boards" if self.game.boards > 1 else "board"
            message = (
                f"Too few cards are left: the seats and the {boards} need {needed}, not {left}"
            )
            self.errors.append(InputError(message, "dead"))


def read_spot(players: Sequence[str], board: str, dead: str, game: Game) -> Reading[Spot]:
    """The checked, canonical spot. Notes and errors begin with the name of their field.

    >>> from cardcore.poker.games import HOLDEM
    >>> read_spot(["AsKs", "QQ+,AZs"], "", "", HOLDEM)
    Traceback (most recent call last):
    cardcore.errors.InputError: Seat 2: 'AZs' is not a hand: Z is not a rank
    """
    draft = Draft(players, board, dead, game)
    labels = {each.name: each.title.removeprefix("the ").capitalize() for each in draft.fields}
    if draft.errors:
        error = draft.errors[0]
        label = labels.get(error.fields[0]) if len(error.fields) == 1 else None
        message = f"{label}: {error}" if label else str(error)
        raise InputError(message, *error.fields, span=error.span, choices=error.choices)
    if prompt := draft.prompt:
        raise prompt
    spot = Spot(
        game,
        tuple(seat.holding for seat in draft.seats if seat.holding),
        draft.boards[0],
        make_combo(draft.dead.places),
        *draft.boards[1:],
    )
    notes = (f"{labels[each.name]}: {note}" for each in draft.fields for note in each.notes)
    return Reading(spot, tuple(notes))
