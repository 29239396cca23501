"""Builds a `HandHistory` from a `RawHand`, and checks its money against the printed totals."""

from decimal import Decimal

from cardcore.errors import InputError
from cardcore.history.betting import Betting
from cardcore.history.model import ZERO, HandHistory, HandSeat
from cardcore.history.raw_hand import RawHand, RawSeat
from cardcore.history.seating import seating
from cardcore.history.showdown import settle
from cardcore.history.titles import SHORT_DECK, SHORT_DECK_STRAIGHTS, game_titled, names_game
from cardcore.poker.cards import card_name
from cardcore.poker.games import GAMES, Game

_MOST_RAKE = Decimal("0.2")
"""The largest share of a pot that may go missing as rake, where no rake is printed."""
_OTHER_SHORT_DECK = {SHORT_DECK: SHORT_DECK_STRAIGHTS, SHORT_DECK_STRAIGHTS: SHORT_DECK}


def build_hand(raw: RawHand) -> HandHistory:
    """Impossible cards or an unknown game raise `InputError`. Impossible money is only doubted."""
    if raw.is_cancelled:
        raise InputError("the site cancelled it")
    held = max([len(raw.viewer_cards), *(len(player.cards) for player in raw.players)])
    title = raw.title
    if raw.may_omit_game and not names_game(title):
        title += " Omaha" if held > 3 else " hold'em"
    game = game_titled(title, held, raw.has_double_board)
    if held == 2 < game.hole_size:
        raw.doubt(f"the heading says {game.title}, but nobody has more than two cards")
    players, positions = seating(raw)
    _check_cards(raw, players, game)
    betting = Betting(raw, players)
    pot = sum((pot.amount for pot in betting.pots), ZERO)
    if not pot and (raw.boards or raw.last_win):
        raise InputError("no chips go into its pot: its blinds may be missing")
    if not raw.names_winners and betting.is_closed:
        _award(raw, players, betting, game)
    has_cash_out = any(player.cashed_out for player in players)
    is_complete = bool(raw.last_win) or (has_cash_out and raw.rake is not None)
    collected = _collected(raw, players, betting, pot)
    rake = ZERO
    if is_complete:
        _check_printed_bets(raw, players, betting, pot)
        rake = _rake(raw, pot, sum(collected, ZERO), has_cash_out)
        if game.name in _OTHER_SHORT_DECK and not has_cash_out:
            game = _short_deck_played(game, raw, players, betting)
    seats = [
        HandSeat(
            player.name,
            positions[seat],
            None if betting.table.left[seat] is None else player.stack,
            player.cards,
            betting.put_in(seat),
            betting.returned[seat],
            collected[seat],
            player.cashed_out,
        )
        for seat, player in enumerate(players)
    ]
    is_money = not (raw.is_tournament or raw.is_play_money)
    unit = raw.unit if is_money or raw.unit == "bb" else ""
    return HandHistory(
        raw.format,
        raw.number,
        raw.time,
        game,
        unit,
        tuple(seats),
        players.index(raw.hero) if raw.hero and raw.hero in players else None,
        raw.viewer_cards,
        tuple(betting.table.actions),
        tuple(raw.boards),
        raw.added,
        betting.pots,
        rake,
        is_complete,
        tuple(sorted(raw.doubts)),
        raw.currency if is_money and unit != "bb" else "",
        raw.is_tournament,
        raw.is_tournament and raw.has_bounties,
        raw.site_time or raw.time,
    )


def _check_cards(raw: RawHand, players: list[RawSeat], game: Game) -> None:
    if len(players) > game.max_seats:
        raise InputError(f"{game.title} seats at most {game.max_seats}")
    hands = [raw.viewer_cards, *(player.cards for player in players)]
    if max(map(len, hands)) > game.hole_size:
        raise InputError(f"a player has more than the {game.hole_size} cards of {game.title}")
    cards = [card for player in players for card in player.cards]
    if not (raw.hero and raw.hero.cards):
        cards += raw.viewer_cards
    for run, board in enumerate(raw.boards):
        first = raw.boards[0]
        cards += [c for at, c in enumerate(board) if first[at : at + 1] != (c,)] if run else board
    if len(set(cards)) < len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise InputError(f"{card_name(twice)} is dealt twice")
    if cards and min(cards) not in game.deck:
        raise InputError(f"{card_name(min(cards))} is not in the deck of {game.title}")


def _award(raw: RawHand, players: list[RawSeat], betting: Betting, game: Game) -> None:
    """Finds the winners from the stacks that they finish with, or else from their cards."""
    changes = [p.finish - p.stack for p in players if p.finish is not None and p.stack is not None]
    won: list[Decimal] | None
    if len(changes) == len(players):
        won = [change + betting.put_in(seat) for seat, change in enumerate(changes)]
        if min(won) < 0:
            raw.doubt("a player finishes with less than the betting leaves")
    else:
        won = settle(game, players, betting.pots, raw.boards)
    for player, amount in zip(players, won or (), strict=False):
        raw.win(player, max(amount, ZERO))


def _collected(
    raw: RawHand, players: list[RawSeat], betting: Betting, pot: Decimal
) -> list[Decimal]:
    """Each seat's winnings, without an uncalled bet that the site has counted among them."""
    won = [player.collected for player in players]
    if raw.uncalled or not any(betting.returned):
        return won
    pairs = zip(won, betting.returned, strict=True)
    less = [amount - back if amount >= back else amount for amount, back in pairs]
    if sum(won) > pot + raw.rounding:
        return less
    if not raw.wins_hold_uncalled:
        return won
    # Sites have changed their habit without saying so. Then only the other reading adds up.
    has_changed = _fits(raw, pot, sum(won, ZERO)) and not _fits(raw, pot, sum(less, ZERO))
    return won if has_changed and not any(player.cashed_out for player in players) else less


def _check_printed_bets(
    raw: RawHand, players: list[RawSeat], betting: Betting, pot: Decimal
) -> None:
    returned = sum(betting.returned, ZERO)
    if raw.uncalled and sum(amount for amount, _ in raw.uncalled) != returned:
        raw.doubt(f"the bets leave {returned:,} uncalled", raw.uncalled[-1][1])
    if raw.total:
        total, line = raw.total
        slack = raw.rounding * len(players) + raw.total_rounding
        if abs(total - pot) > slack and (raw.uncalled or abs(total - pot - returned) > slack):
            raw.doubt(f"the bets make a pot of {pot:,} before rake", line)
    for seat, player in enumerate(players):
        if player.bet and player.bet[0] - betting.put_in(seat) not in (0, betting.returned[seat]):
            raw.doubt(f"{player.name}'s bets come to {betting.put_in(seat):,}", player.bet[1])
        if player.collected > betting.returned[seat] and seat in betting.table.folded:
            raw.doubt(f"{player.name} has folded, and yet wins", raw.last_win)


def _fits(raw: RawHand, pot: Decimal, won: Decimal) -> bool:
    """Whether what the winners did not get can be the rake."""
    gap, slack = pot - won, raw.rounding * len(raw.players)
    if raw.rake is not None:
        return abs(gap - raw.rake) <= slack
    return -slack <= gap <= slack + (0 if raw.is_tournament else pot * _MOST_RAKE)


def _rake(raw: RawHand, pot: Decimal, won: Decimal, has_cash_out: bool) -> Decimal:
    """The rake as printed, or else the part of the pot that the winners did not get."""
    gap = pot - won
    # The site keeps whatever a player would have won after cashing out.
    fits = gap >= (raw.rake or 0) if has_cash_out else _fits(raw, pot, won)
    if not fits and not raw.doubts:
        less = f", less {raw.rake:,} of rake" if raw.rake else ""
        raw.doubt(f"the winners take {won:,} of a pot of {pot:,}{less}", raw.last_win)
    if raw.rake is not None:
        return raw.rake
    return max(gap, ZERO) if fits and not has_cash_out else ZERO


def _short_deck_played(game: Game, raw: RawHand, players: list[RawSeat], betting: Betting) -> Game:
    """The short-deck rules that fit the showdown: rooms differ on trips against a straight."""

    def pays_the_winners(rules: Game) -> bool:
        won = settle(rules, players, betting.pots, raw.boards) or ()
        return all(player.collected for player, amount in zip(players, won, strict=False) if amount)

    other = GAMES[_OTHER_SHORT_DECK[game.name]]
    return other if not pays_the_winners(game) and pays_the_winners(other) else game
