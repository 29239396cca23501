"""From what a history says to the hand that was played, checked against its own totals."""

from decimal import Decimal

from cardcore.errors import InputError
from cardcore.history.betting import Betting
from cardcore.history.model import ZERO, HandHistory, Seat
from cardcore.history.record import Player, Record
from cardcore.history.seating import seating
from cardcore.history.showdown import settle
from cardcore.history.titles import SHORT_DECK, SHORT_DECK_STRAIGHTS, game_titled, names_game
from cardcore.poker.cards import card_name
from cardcore.poker.games import GAMES, Game

_MOST_RAKE = Decimal("0.2")
"""Of the pot. Where no rake is printed, a larger gap is taken for a fault."""
_OTHER_SHORT_DECK = {SHORT_DECK: SHORT_DECK_STRAIGHTS, SHORT_DECK_STRAIGHTS: SHORT_DECK}


def replay(record: Record) -> HandHistory:
    """Impossible cards or an unknown game raise `InputError`. Impossible money is only doubted."""
    if record.is_cancelled:
        raise InputError("the site cancelled it")
    held = max([len(record.viewer_cards), *(len(player.cards) for player in record.players)])
    title = record.title
    if record.may_omit_game and not names_game(title):
        title += " Omaha" if held > 3 else " hold'em"
    game = game_titled(title, held, record.has_double_board)
    players, positions = seating(record)
    _check_cards(record, players, game)
    betting = Betting(record, players)
    pot = sum((pot.amount for pot in betting.pots), ZERO)
    if not pot and (record.boards or record.last_win):
        raise InputError("no chips go into its pot: its blinds may be missing")
    if not record.names_winners and betting.is_closed:
        _award(record, players, betting, game)
    has_cash_out = any(player.cashed_out for player in players)
    is_complete = bool(record.last_win) or (has_cash_out and record.rake is not None)
    collected = _collected(record, players, betting, pot)
    rake = ZERO
    if is_complete:
        _check_printed_bets(record, players, betting, pot)
        rake = _rake(record, pot, sum(collected, ZERO), has_cash_out)
        if game.name in _OTHER_SHORT_DECK and not has_cash_out:
            game = _short_deck_played(game, record, players, betting)
    seats = [
        Seat(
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
    is_money = not (record.is_tournament or record.is_play_money)
    unit = record.unit if is_money or record.unit == "bb" else ""
    return HandHistory(
        record.format,
        record.number,
        record.time,
        game,
        unit,
        tuple(seats),
        players.index(record.hero) if record.hero and record.hero in players else None,
        record.viewer_cards,
        tuple(betting.table.actions),
        tuple(record.boards),
        record.added,
        betting.pots,
        rake,
        is_complete,
        tuple(sorted(record.doubts)),
        record.currency if is_money and unit != "bb" else "",
        record.is_tournament,
        record.is_tournament and record.has_bounties,
        record.site_time or record.time,
    )


def _check_cards(record: Record, players: list[Player], game: Game) -> None:
    if len(players) > game.max_seats:
        raise InputError(f"{game.title} seats at most {game.max_seats}")
    hands = [record.viewer_cards, *(player.cards for player in players)]
    if max(map(len, hands)) > game.hole_size:
        raise InputError(f"a player has more than the {game.hole_size} cards of {game.title}")
    cards = [card for player in players for card in player.cards]
    if not (record.hero and record.hero.cards):
        cards += record.viewer_cards
    for run, board in enumerate(record.boards):
        first = record.boards[0]
        cards += [c for at, c in enumerate(board) if first[at : at + 1] != (c,)] if run else board
    if len(set(cards)) < len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise InputError(f"{card_name(twice)} is dealt twice")
    if cards and min(cards) not in game.deck:
        raise InputError(f"{card_name(min(cards))} is not in the deck of {game.title}")


def _award(record: Record, players: list[Player], betting: Betting, game: Game) -> None:
    """Finds the winners from the stacks that they finish with, or else from their cards."""
    changes = [p.finish - p.stack for p in players if p.finish is not None and p.stack is not None]
    won: list[Decimal] | None
    if len(changes) == len(players):
        won = [change + betting.put_in(seat) for seat, change in enumerate(changes)]
        if min(won) < 0:
            record.doubt("a player finishes with less than the betting leaves")
    else:
        won = settle(game, players, betting.pots, record.boards)
    for player, amount in zip(players, won or (), strict=False):
        record.win(player, max(amount, ZERO))


def _collected(
    record: Record, players: list[Player], betting: Betting, pot: Decimal
) -> list[Decimal]:
    """Each seat's winnings, without an uncalled bet that the site has counted among them."""
    won = [player.collected for player in players]
    if record.uncalled or not any(betting.returned):
        return won
    pairs = zip(won, betting.returned, strict=True)
    less = [amount - back if amount >= back else amount for amount, back in pairs]
    if sum(won) > pot + record.rounding:
        return less
    if not record.wins_hold_uncalled:
        return won
    # Sites have changed their habit without saying so. Then only the other reading adds up.
    has_changed = _fits(record, pot, sum(won, ZERO)) and not _fits(record, pot, sum(less, ZERO))
    return won if has_changed and not any(player.cashed_out for player in players) else less


def _check_printed_bets(
    record: Record, players: list[Player], betting: Betting, pot: Decimal
) -> None:
    returned = sum(betting.returned, ZERO)
    if record.uncalled and sum(amount for amount, _ in record.uncalled) != returned:
        record.doubt(f"the bets leave {returned:,} uncalled", record.uncalled[-1][1])
    if record.total:
        total, line = record.total
        slack = record.rounding * len(players) + record.total_rounding
        if abs(total - pot) > slack and (record.uncalled or abs(total - pot - returned) > slack):
            record.doubt(f"the bets make a pot of {pot:,} before rake", line)
    for seat, player in enumerate(players):
        if player.bet and player.bet[0] - betting.put_in(seat) not in (0, betting.returned[seat]):
            record.doubt(f"{player.name}'s bets come to {betting.put_in(seat):,}", player.bet[1])
        if player.collected > betting.returned[seat] and seat in betting.table.folded:
            record.doubt(f"{player.name} has folded, and yet wins", record.last_win)


def _fits(record: Record, pot: Decimal, won: Decimal) -> bool:
    """Whether what the winners did not get can be the rake."""
    gap, slack = pot - won, record.rounding * len(record.players)
    if record.rake is not None:
        return abs(gap - record.rake) <= slack
    return -slack <= gap <= slack + (0 if record.is_tournament else pot * _MOST_RAKE)


def _rake(record: Record, pot: Decimal, won: Decimal, has_cash_out: bool) -> Decimal:
    """As printed, or else all that the winners did not get."""
    gap = pot - won
    # The site keeps whatever a player would have won after cashing out.
    fits = gap >= (record.rake or 0) if has_cash_out else _fits(record, pot, won)
    if not fits and not record.doubts:
        less = f", less {record.rake:,} of rake" if record.rake else ""
        record.doubt(f"the winners take {won:,} of a pot of {pot:,}{less}", record.last_win)
    if record.rake is not None:
        return record.rake
    return max(gap, ZERO) if fits and not has_cash_out else ZERO


def _short_deck_played(game: Game, record: Record, players: list[Player], betting: Betting) -> Game:
    """Rooms differ on trips against a straight. A showdown between the two tells which won."""

    def pays_the_winners(rules: Game) -> bool:
        won = settle(rules, players, betting.pots, record.boards) or ()
        return all(player.collected for player, amount in zip(players, won, strict=False) if amount)

    other = GAMES[_OTHER_SHORT_DECK[game.name]]
    return other if not pays_the_winners(game) and pays_the_winners(other) else game
