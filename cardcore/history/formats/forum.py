"""The text that converters make for forums. Blinds may be implied, and folds nameless."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from cardcore.errors import InputError
from cardcore.history.formats import MOST_LINES, Fill
from cardcore.history.formats.lines import LONGEST_LINE, LineReader
from cardcore.history.formats.phrases import CARDS, Phrase
from cardcore.history.model import ZERO
from cardcore.history.raw_hand import NumberedLine, RawHand, RawSeat
from cardcore.history.titles import names_game
from cardcore.history.tokens import AMOUNT, first_amount, read_amount, read_cards, sign_in

_PLACES = {
    **{"sb": 0, "small blind": 0, "btn/sb": 0, "sb/btn": 0, "bb": 10, "big blind": 10},
    **{"utg": 20, "ep": 30, "mp": 40, "lj": 50, "hj": 60, "lp": 60, "co": 70},
    **{"btn": 80, "bu": 80, "button": 80, "dealer": 80},
}
"""The positions, clockwise. `UTG+1` and `MP2` follow `UTG` and `MP`."""
_SMALL, _BIG, _BUTTON = _PLACES["sb"], _PLACES["bb"], _PLACES["btn"]
_MARKUP = r"(?i)\[/?(?:b|i|u|color|size|font|url|spoiler|quote)\b[^\]]{0,200}\]|\*\*"
_SUIT = r"(?i) ?:(spade|heart|diamond|club)s?:"
_STREET = r"(?i)(pre[ -]?flop|flop|turn|river)\b ?:?(.*)"
_MONEY = rf"[^\w\s(]?t?({AMOUNT})"
_STACK = rf"(?:Seat \d+: )?([^:()]+?)(?: \(([^()]+)\))?(?:: | \(| ){_MONEY}( ?(?i:bb)|[^\w\s])?"


def split(lines: Iterable[NumberedLine]) -> Iterator[tuple[Fill, list[NumberedLine]]]:
    """A list of stacks after the betting starts the next hand, with the line above it."""
    hand: list[NumberedLine] = []
    has_play = False
    for number, marked in lines:
        text = re.sub(_MARKUP, "", marked[:LONGEST_LINE]).strip()
        text = re.sub(_SUIT, lambda suit: suit[1][0].lower(), text)
        if has_play and _stack_line(text):
            has_title = re.search(r"(?i)hold ?'?em|omaha|limit|\b[NP]L", hand[-1][1])
            cut = len(hand) - bool(has_title)
            yield _fill, hand[:cut]
            hand, has_play = hand[cut:], False
        if text and len(hand) < MOST_LINES:
            has_play = has_play or bool(re.match(_STREET, text))
            hand.append((number, text))
    if hand:
        yield _fill, hand


def _place(position: str) -> int | None:
    found = re.fullmatch(r"([a-z/ ]+?) ?\+?([1-9]?)", position.lower())
    return _PLACES[found[1]] + int(found[2] or 0) if found and found[1] in _PLACES else None


def _stack_line(text: str) -> tuple[str, int, re.Match[str]] | None:
    """The name and the place of a line such as `Hero (SB): 115.4 BB`."""
    if found := re.match(_STACK, text):
        for name, position in ((found[1], found[2]), (found[2], found[1])):
            if position and (place := _place(position)) is not None:
                return name or position, place, found
    return None


def _fill(raw: RawHand, lines: list[NumberedLine]) -> None:
    start = next((at for at, line in enumerate(lines) if re.match(_STREET, line[1])), len(lines))
    reader = _Reader(raw)
    reader.set_table(lines[:start], lines[start:])
    reader.read(lines[start:])
    reader.fold_up_to(None)
    if not names_game(raw.title):
        raw.may_omit_game = True
        if any(len(player.cards) > 2 for player in raw.players):
            raw.doubt("it names no game, and Omaha high is judged by the cards", lines[0])


class _Reader(LineReader):
    def __init__(self, raw: RawHand) -> None:
        super().__init__(raw)
        self._last_place = _BIG
        """The place of the player who acted last."""
        self._nameless_folds = 0
        self._out: set[RawSeat] = set()
        """The players who have folded or are all in."""

    def set_table(self, above: list[NumberedLine], play: list[NumberedLine]) -> None:
        raw = self.raw
        others = [line for line in above if not self._seat_listed(line[1])]
        if not raw.players:
            raise InputError("it lists no positions and stacks, such as 'Hero (BTN): 100 BB'")
        # Some converters list only the players who matter.
        for _, text in play:
            for name in re.findall(
                r"(?:^|, )([A-Z][\w+]{1,6}) (?:folds|calls|raises|checks)", text
            ):
                self._seat_unlisted(name)
        raw.title = " ".join(text for _, text in others if " posts " not in text)[-300:]
        raw.is_tournament = bool(re.search("(?i)tournament", raw.title))
        raw.rounding = Decimal("0.1") if raw.unit == "bb" else ZERO
        self.read([line for line in others if " posts " in line[1]])
        if not raw.moves and play:
            raw.line = play[0]
            self._post_implied(re.search(rf"\((?:pot: )?{_MONEY}", play[0][1]))

    def _seat_listed(self, text: str) -> bool:
        if listed := _stack_line(text):
            name, place, found = listed
            self._seat(name, place, read_amount(found[3]))
            is_bb = (found[4] or "").strip().lower() == "bb"
            self.raw.unit = "bb" if is_bb else sign_in(found[0])
        return bool(listed)

    def _seat_unlisted(self, position: str) -> None:
        place = _place(position)
        if place is not None and not self._at(place):
            self._seat(position, place, None)

    def _seat(self, name: str, place: int, stack: Decimal | None) -> None:
        player = self.raw.seat(name, place, stack)
        self.add_player(player)
        if name.lower() == "hero":
            self.raw.hero = player

    def _at(self, place: int) -> RawSeat | None:
        return next((player for player in self.raw.players if player.number == place), None)

    def _post_implied(self, first_pot: re.Match[str] | None) -> None:
        """The blinds from the heading, and antes from what else the first pot holds."""
        raw = self.raw
        pot = read_amount(first_pot[1]) if first_pot else None
        small, big = self._blinds(pot)
        is_heads_up = len(raw.players) == 2 and self._at(_BUTTON) and self._at(_BIG)
        for position in ("BB",) if is_heads_up else ("SB", "BB"):
            self._seat_unlisted(position)
        stated = re.search(rf"(?i)ante:? {_MONEY}|{_MONEY} ante", raw.title)
        ante = read_amount(stated[1] or stated[2]) if stated and raw.unit != "bb" else ZERO
        seats = len(raw.players)
        over = max(pot - small - big, ZERO) if pot else ante * seats
        each = (over / seats).quantize(Decimal("0.01"))
        blinds = [self._at(_SMALL) or self._at(_BUTTON), self._at(_BIG)]
        if over == big and over != ante * seats and blinds[1]:
            raw.move("ante", blinds[1], over)
        elif over:
            each = ante if ante and ante * seats <= over else each
            for player in raw.players:
                raw.move("ante", player, each)
            raw.added = max(over - each * seats, ZERO)
        if blinds[0] and blinds[1]:
            raw.move("small blind", blinds[0], small)
            raw.move("big blind", blinds[1], big)

    def _blinds(self, pot: Decimal | None) -> tuple[Decimal, Decimal]:
        title = self.raw.title
        if self.raw.unit == "bb":
            return (pot - 1 if pot and 1 < pot < 2 and pot % 1 <= 0.5 else Decimal("0.5")), Decimal(
                1
            )
        if found := re.search(rf"{_MONEY}\S? ?/ ?{_MONEY}", title):
            small, big = read_amount(found[1]), read_amount(found[2])
            # A limit game is named by its bets, which are twice its blinds.
            is_limit = re.search(r"(?i)(?<!no.)(?<!pot.)\blimit", title)
            return (small / 2, small) if is_limit and pot != small + big else (small, big)
        if found := re.search(rf"{_MONEY}\S? (?:BB|NL|PL)\b", title):
            big = read_amount(found[1])
            return (pot - big if pot and big < pot < 2 * big else big / 2), big
        if pot and not pot * 100 % 3:
            return pot / 3, pot / 3 * 2
        raise InputError("it does not give the blinds: put them on its first line, as in $1/$2")

    def player_line(self, text: str) -> bool:
        """A line may hold a street, and any number of actions."""
        if found := re.match(_STREET, text):
            self._start_street(found[1].lower(), found[2])
            return True
        if not re.match(r"(?i)\(?(?:final pot|total pot|rake)", text):
            for part in re.split(rf", (?!{CARDS}|[^()]*\))", text):
                self._read_part(part.removeprefix("Outcome: "))
            return True
        return False

    def _read_part(self, text: str) -> None:
        if found := re.fullmatch(r"(?:(\d) )?folds?\.?", text):
            self._nameless_folds += int(found[1] or 1)
        elif not super().player_line(text):
            self.unread(text)
        elif re.search("(?i)all[ -]in", text) and self.raw.moves:
            self._out.add(self.raw.moves[-1][1])

    def _start_street(self, street: str, rest: str) -> None:
        raw = self.raw
        found = re.search(rf"(?<![\w.,$]){CARDS}", re.sub(r"\([^()]*\)", " ", rest))
        cards = read_cards(found[0]) if found else ()
        if not street.startswith("pre"):
            self.fold_up_to(None)
            self._last_place = -1 if len(raw.players) > 2 else _SMALL
            raw.deal(street, cards, len(raw.boards) if raw.board_size == 5 else 0)
        elif cards:
            name = re.sub(r"\([^()]*\)|Dealt to", "", rest).strip()
            raw.hero = self.named_at_start(name) or raw.hero
            if raw.hero:
                raw.hero.show(cards)

    def act(self, player: RawSeat, phrase: Phrase) -> None:
        if phrase.kind in ("fold", "check", "call", "bet", "bet to"):
            self.fold_up_to(player)
            self._last_place = player.number
            if phrase.kind == "fold":
                self._out.add(player)
        elif phrase.kind in ("win", "show"):
            self.fold_up_to(None)
        super().act(player, phrase)

    def fold_up_to(self, actor: RawSeat | None) -> None:
        """Folds each player whose turn came before this one's: a bare `fold` names nobody."""
        if self._nameless_folds:
            last = self._last_place
            turns = sorted(self.raw.players, key=lambda p: (p.number <= last, p.number))
            for player in turns:
                if player is actor or player.number == last or not self._nameless_folds:
                    break
                if player not in self._out:
                    self.raw.move("fold", player)
                    self._out.add(player)
                    self._nameless_folds -= 1
            self._nameless_folds = 0

    def table_line(self, text: str) -> bool:
        raw = self.raw
        if found := re.search(rf"(?i)rake:? {_MONEY}|{_MONEY} rake", text):
            raw.rake = read_amount(found[1] or found[2])
        if "pot" in text[:10].lower():
            raw.total = first_amount(text), raw.line
        return True
