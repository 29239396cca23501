"""Count the tables in `cardcore/data/` afresh: `python -m cardcore.tables [NAME ...]`."""

import json
import sys
from fractions import Fraction
from pathlib import Path

from cardcore import data
from cardcore.analysis.equity.calculation import equity
from cardcore.analysis.equity.counting import count
from cardcore.analysis.equity.method import choose_method
from cardcore.analysis.flops import class_table
from cardcore.engine.choices import set_up
from cardcore.engine.circuits.showdown import POT, Share
from cardcore.engine.methods.matchups import TABLE_NAME, Matchups, table_entry, table_of
from cardcore.engine.tally import Tally
from cardcore.notation import grid
from cardcore.omaha.order import ORDERED_GAMES, table_name
from cardcore.omaha.ordering import order_table
from cardcore.poker.games import GAMES, HOLDEM, Game
from cardcore.poker.ranges import Combo, Known
from cardcore.poker.spot import Spot
from cardcore.pushfold import counting
from cardcore.pushfold import matchups as push_fold_matchups
from cardcore.support.work import finish

PLAYABILITY_SAMPLES = 4_000_000


def matchup_entry(first: Combo, second: Combo) -> bytes:
    shares = _tally(HOLDEM, first, second).shares[0]
    return table_entry(shares.get(Share(POT), 0), shares.get(Share(POT // 2), 0))


def equity_against_random(game: Game, cell: grid.Cell) -> Fraction:
    tally = _tally(game, next(grid.members(cell.combos)), ())
    won = sum(share.high * weight for share, weight in tally.shares[0].items())
    return Fraction(won, POT * tally.weight)


def strongest_first(game: Game) -> list[str]:
    cells = sorted(grid.cells(game), key=lambda cell: -equity_against_random(game, cell))
    return [cell.name for cell in cells]


def equity_against_three(game: Game, cell: grid.Cell, samples: int = PLAYABILITY_SAMPLES) -> float:
    seats = (Known(next(grid.members(cell.combos))), Known(), Known(), Known())
    return finish(equity(Spot(game, seats), samples=samples)).players[0].equity


def most_playable_first(game: Game) -> list[str]:
    cells = sorted(grid.cells(game), key=lambda cell: -equity_against_three(game, cell))
    return [cell.name for cell in cells]


def _tally(game: Game, first: Combo, second: Combo) -> Tally:
    setup = set_up(Spot(game, (Known(first), Known(second))))
    return finish(count(setup, choose_method(setup, exact=True))).total


def _write_matchups(folder: Path) -> None:
    matchups = Matchups()
    entries = []
    for first, second in matchups.distinct():
        entries.append(matchup_entry(matchups.combos[first], matchups.combos[second]))
        if len(entries) % 1000 == 0:
            print(f"{len(entries):,} match-ups counted", flush=True)
    (folder / TABLE_NAME).write_bytes(table_of(entries))


def _two_card_games() -> dict[str, Game]:
    return {name: game for name, game in GAMES.items() if game.has_grid and game.boards == 1}


def _write_flops(folder: Path) -> None:
    for game in _two_card_games().values():
        (folder / class_table.table_name(game)).write_bytes(class_table.count_table(game))


def _write_orders(folder: Path) -> None:
    games = _two_card_games()
    orders = {name: strongest_first(game) for name, game in games.items()}
    orders |= {f"{name} playability": most_playable_first(game) for name, game in games.items()}
    (folder / "orders.json").write_text(json.dumps(orders) + "\n", encoding="utf-8")


def _write_omaha(folder: Path) -> None:
    for game in map(GAMES.__getitem__, ORDERED_GAMES):
        (folder / table_name(game)).write_bytes(order_table(game))


def _write_push_fold(folder: Path) -> None:
    (folder / push_fold_matchups.TABLE_NAME).write_bytes(counting.count_table())


def main() -> None:
    writers = {
        "flops": _write_flops,
        "matchups": _write_matchups,
        "orders": _write_orders,
        "omaha": _write_omaha,
        "pushfold": _write_push_fold,
    }
    if not set(names := sys.argv[1:] or writers) <= set(writers):
        sys.exit(f"The tables are: {', '.join(writers)}")
    for name in names:
        writers[name](Path(data.__file__).parent)


if __name__ == "__main__":
    main()
