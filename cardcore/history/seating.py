"""Who was dealt in, in which order, and what their positions are called."""

from cardcore.errors import InputError
from cardcore.history.raw_hand import RawHand, RawSeat
from cardcore.poker.games import MIN_SEATS
from cardcore.poker.table import positions


def seating(raw: RawHand) -> tuple[list[RawSeat], tuple[str, ...]]:
    """The players from the first after the button round to the button, and their positions."""
    acted = {move[1] for move in raw.moves}
    # Once the first round is over, anyone who has done nothing was not dealt in.
    is_over = bool(raw.boards or raw.last_win)
    players = [
        player
        for player in raw.players
        if player in acted or player.cards or not (is_over or player.is_out or player.stack == 0)
    ]
    if len(players) < MIN_SEATS:
        raise InputError("it stops before two players are seated")
    if len({player.name for player in players}) < len(players):
        raise InputError("two of its seats have the same name")
    players.sort(key=lambda player: player.number)
    blinds: dict[str, RawSeat] = {}
    for move in reversed(raw.moves):
        if move[0] in ("small blind", "big blind"):
            blinds[move[0]] = move[1]
    first = _first_to_act(players, raw.button, blinds)
    players = players[first:] + players[:first]
    count = 0 if not blinds else 1 if blinds.get("big blind") is players[0] else 2
    return players, positions(len(players), count)


def _first_to_act(players: list[RawSeat], button: int | None, blinds: dict[str, RawSeat]) -> int:
    """Who is first after the flop. The blinds are trusted over the button, which can be dead."""
    small, big = blinds.get("small blind"), blinds.get("big blind")
    if first := big if len(players) == 2 else small or big:
        return players.index(first)
    after = (at for at, player in enumerate(players) if player.number > (button or 0))
    return next(after, 0)
