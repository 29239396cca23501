"""The betting of one hand: what each move put in, and what came back uncalled."""

from decimal import Decimal

from cardcore.history.model import ZERO, Action, Kind
from cardcore.history.record import Line, Player, Record, Verb
from cardcore.poker.pots import Pot, make_pots

_UNKNOWN = Decimal("Infinity")


class Betting:
    """It follows the history even where that breaks a rule, and notes the line as in doubt."""

    def __init__(self, record: Record, players: list[Player]) -> None:
        self._record = record
        self.actions: list[Action] = []
        self.folded: set[int] = set()
        self.left = [_UNKNOWN if player.stack is None else player.stack for player in players]
        self.returned = [ZERO] * len(players)
        self._put_in = [ZERO] * len(players)
        self._antes = [ZERO] * len(players)
        self._dead = [ZERO] * len(players)
        self._bets = [ZERO] * len(players)
        self._top = ZERO
        self._board_size = 0
        self._is_all_in_by_ante = False

        seats = {player: seat for seat, player in enumerate(players)}
        for verb, player, adds, to, board_size, line in record.moves:
            if board_size != self._board_size:
                self._end_round(line)
                self._board_size = board_size
            seat = seats[player]
            if seat in self.folded:
                if verb != "fold":
                    record.doubt("that player has folded", line)
            elif verb in ("fold", "check"):
                self._pass(verb, seat, line)
            elif verb in ("call", "bet"):
                self._bet(verb, seat, adds, to, line)
            else:
                self._post(verb, seat, adds, to)
        self.is_closed = bool(record.last_win or record.board_size > self._board_size) or (
            not self._owing()
        )
        """Whether the last round of betting was finished, so that an uncalled bet went back."""
        if self.is_closed:
            self._end_round(record.last_win or record.line)
        self.pots = self._make_pots()

    @property
    def live(self) -> list[int]:
        return [seat for seat in range(len(self.left)) if seat not in self.folded]

    def put_in(self, seat: int) -> Decimal:
        return self._put_in[seat] + self._antes[seat] + self._dead[seat]

    def _pass(self, verb: Kind, seat: int, line: Line) -> None:
        if verb == "check" and self._bets[seat] < self._top and self.left[seat]:
            self._record.doubt("that player had a bet to call", line)
        if verb == "fold":
            if len(self.folded) + 1 == len(self.left):
                return  # Some sites let the winner fold too.
            self.folded.add(seat)
        self.actions.append(Action(verb, seat, ZERO, self._bets[seat], self._board_size, False))

    def _post(self, verb: Kind, seat: int, adds: Decimal | None, to: Decimal | None) -> None:
        amount = min(adds or max((to or ZERO) - self._bets[seat], ZERO), self.left[seat])
        self.left[seat] -= amount
        if verb == "ante":
            self._antes[seat] += amount
            self._is_all_in_by_ante |= not self.left[seat]
        elif verb == "dead blind":
            self._dead[seat] += amount
        else:
            self._put_in[seat] += amount
            self._bets[seat] += amount
            self._top = max(self._top, self._bets[seat])
        self.actions.append(
            Action(verb, seat, amount, self._bets[seat], self._board_size, not self.left[seat])
        )

    def _bet(
        self, verb: Verb, seat: int, adds: Decimal | None, to: Decimal | None, line: Line
    ) -> None:
        record, before, left = self._record, self._bets[seat], self.left[seat]
        owed = min(self._top - before, left)
        amount = to - before if to is not None else owed if adds is None else adds
        if record.rounding:
            near = (exact for exact in (left, owed) if abs(amount - exact) <= record.rounding)
            amount = next(near, amount)
        elif adds is not None and to is not None and adds != amount and adds != to - self._top:
            record.doubt("its two amounts do not fit the bets before it", line)
        if amount > left:
            record.doubt(f"that player had only {left:,} left", line)
            left = _UNKNOWN
        elif amount < owed or (verb == "call" and amount > owed and not self._has_short_blind()):
            record.doubt(f"a call was {owed:,}", line)
        if amount <= 0:
            return self._pass("check", seat, line)
        total = self._bets[seat] = before + amount
        self.left[seat] = left - amount
        self._put_in[seat] += amount
        is_call = total <= self._top or (verb == "call" and self._has_short_blind())
        kind: Kind = "call" if is_call else "raise" if self._top else "bet"
        self._top = max(self._top, total)
        self.actions.append(Action(kind, seat, amount, total, self._board_size, left == amount))
        return None

    def _has_short_blind(self) -> bool:
        """Whether a call may be more than anyone has put in: the whole of the big blind."""
        is_unopened = all(action.kind not in ("raise", "bet") for action in self.actions)
        return is_unopened and not self._board_size and not all(self.left)

    def _owing(self) -> list[int]:
        """The seats that have yet to answer the largest bet."""
        top, left, folded = self._top, self.left, self.folded
        return [
            seat
            for seat, bet in enumerate(self._bets)
            if bet < top and left[seat] and seat not in folded
        ]

    def _end_round(self, line: Line) -> None:
        if self._top:
            if self._owing():
                self._record.doubt("a bet before it was neither called nor folded to", line)
            matched = sorted(self._bets)[-2]
            if matched < self._top:
                seat = self._bets.index(self._top)
                self._put_in[seat] -= self._top - matched
                self._give_back(seat, self._top - matched, matched)
            self._bets, self._top = [ZERO] * len(self._bets), ZERO

    def _give_back(self, seat: int, amount: Decimal, bet: Decimal) -> None:
        self.left[seat] += amount
        self.returned[seat] += amount
        self.actions.append(Action("return", seat, amount, bet, self._board_size, False))

    def _make_pots(self) -> tuple[Pot[Decimal], ...]:
        middle, stakes = sum(self._dead, self._record.added), self._put_in
        # Antes go to the main pot whole, as a big blind's ante does, unless one put a seat all in.
        if self._is_all_in_by_ante and sum(map(bool, self._antes)) > 1:
            stakes = [bets + ante for bets, ante in zip(stakes, self._antes, strict=True)]
        else:
            middle = sum(self._antes, middle)
        live = self.live
        if not self.is_closed or len(live) == 1:
            return (Pot(sum(stakes, middle), tuple(live)),)
        pots, unmatched = make_pots(stakes, middle, self.folded)
        for seat, amount in enumerate(unmatched):
            if amount:
                self._antes[seat] -= amount
                self._give_back(seat, amount, ZERO)
        return pots or (Pot(ZERO, tuple(live)),)
