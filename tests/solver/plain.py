"""A best response to a solution, hand against hand, which shares no code with the solver.

It takes only the actions and each hand's frequencies from the solution. It keeps its own count of
the chips, deals every card itself, and asks the plain ranker who wins.
"""

from functools import cache

from cardcore import Range
from cardcore.poker.cards import card_name
from cardcore.poker.games import GAMES
from cardcore.poker.ranking import best_hand

CARDS = {card_name(card): card for card in range(52)}


def cards_of(text):
    return tuple(CARDS[text[at : at + 2]] for at in range(0, len(text), 2))


@cache
def strength(hand, board, game):
    return best_hand(hand, board, game).strength


class Judge:
    def __init__(self, solution, players, board, pot, stack, **options):
        """`restrict(line, hand, actions, values)` gives a locked hand's best value, or None."""
        self.solution, self.pot, self.stack = solution, pot, stack
        self.board, self.game = cards_of(board), GAMES[options.get("game", "holdem")]
        self.deck = set(self.game.deck) - set(cards_of(options.get("dead", "")))
        self.rake, self.cap = options.get("rake", 0), options.get("cap", float("inf"))
        self.restrict = options.get("restrict", lambda *_: None)
        self.ranges = [
            {
                cards_of(hand): weight
                for hand, weight in Range(text, game=self.game.name).weights.items()
                if self.deck.difference(self.board).issuperset(cards_of(hand))
            }
            for text in players
        ]
        self.decision = cache(solution.decision)
        self.seen = {}
        """By line and hand, what each action is worth when both follow the solution."""

    def values(self, is_best=False):
        return [self._value(player, is_best) for player in (0, 1)]

    def exploitability(self):
        return (sum(self.values(is_best=True)) - sum(self.values())) / 2 / self.pot

    def _value(self, player, is_best):
        self.me, self.is_best = player, is_best
        mine, theirs = self.ranges[player], self.ranges[1 - player]
        values = self._act((), self.board, (0, 0), 0, 0, theirs)
        deals = sum(mine[hand] * against(hand, theirs) for hand in mine)
        return sum(mine[hand] * values[hand] for hand in mine) / deals

    def _hands(self, board):
        return [hand for hand in self.ranges[self.me] if not set(hand) & set(board)]

    def _act(self, line, board, put_in, earlier, player, reach):
        """Each hand's winnings, summed over the opponent's hands that get here."""
        decision = self.decision(line)
        assert (decision.player, decision.pot) == (player, self.pot + sum(put_in))
        plays = {cards_of(each.hand): each.frequencies for each in decision.hands}
        results = []
        for at, action in enumerate(decision.actions):
            after = reach if player == self.me else {h: w * plays[h][at] for h, w in reach.items()}
            results.append(self._take(line, board, put_in, earlier, player, action, after))
        found = {}
        for hand in self._hands(board):
            values = [result[hand] for result in results]
            if player != self.me:
                found[hand] = sum(values)
            elif self.is_best:
                locked = self.restrict(line, hand, decision.actions, values)
                found[hand] = max(values) if locked is None else locked
            else:
                found[hand] = sum(f * v for f, v in zip(plays[hand], values, strict=True))
                if (mass := against(hand, reach)) > 0.01:
                    self.seen[line, hand] = [value / mass + put_in[player] for value in values]
        return found

    def _take(self, line, board, put_in, earlier, player, action, reach):
        line, chips = (*line, action.name), list(put_in)
        if action.kind == "fold":
            won = 0 if player == self.me else sum(put_in) + self.pot - self._rake(min(put_in))
            return {h: (won - put_in[self.me]) * against(h, reach) for h in self._hands(board)}
        chips[player] = max(put_in) if action.kind in ("check", "call") else earlier + action.amount
        assert max(put_in) <= chips[player] <= self.stack
        if action.kind == "call" or (action.kind == "check" and player == 1):
            return self._deal(line, board, chips[0], reach)
        return self._act(line, board, tuple(chips), earlier, 1 - player, reach)

    def _deal(self, line, board, each, reach):
        if len(board) == 5:
            pot = self.pot + 2 * each - self._rake(each)
            return {h: self._showdown(h, board, reach, pot, each) for h in self._hands(board)}
        found, left = dict.fromkeys(self._hands(board), 0), self.deck - set(board)
        for card in left:
            after = (*line, card_name(card)), (*board, card)
            live = {hand: weight for hand, weight in reach.items() if card not in hand}
            if each == self.stack:
                values = self._deal(*after, each, live)
            else:
                values = self._act(*after, (each, each), each, 0, live)
            for hand, value in values.items():
                found[hand] += value / (len(left) - 4)
        return found

    def _showdown(self, hand, board, reach, pot, each):
        board, total = tuple(sorted(board)), 0
        own = strength(hand, board, self.game)
        for other, weight in reach.items():
            if hand[0] not in other and hand[1] not in other:
                theirs = strength(other, board, self.game)
                total += weight * (pot * (1 if own > theirs else 0.5 * (own == theirs)) - each)
        return total

    def _rake(self, each):
        return min(self.cap, self.rake * (self.pot + 2 * each))


def against(hand, reach):
    return sum(w for other, w in reach.items() if hand[0] not in other and hand[1] not in other)
