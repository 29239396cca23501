"""PHH, the open format in TOML: one hand, or several under numbered headings."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from cardcore.errors import InputError
from cardcore.history.formats import MOST_LINES, Fill
from cardcore.history.formats.lines import LONGEST_LINE
from cardcore.history.formats.remarks import UNREAD, might_matter
from cardcore.history.model import ZERO
from cardcore.history.raw_hand import NumberedLine, RawHand, RawSeat, Verb
from cardcore.history.tokens import MOST_DECIMALS, currency_in, read_cards, sign_in, time_in
from cardcore.poker.games import GAMES

_LONGEST_HAND = 200_000
_VARIANTS = {
    **{name: name for name in GAMES},  # As `export.py` names a game that PHH has no code for.
    "NT": "holdem",
    "FT": "holdem",
    "NS": "shortdeck-straights",
    "PO": "Omaha",
    "FO/8": "Omaha hi-lo",
    "F7S": "seven-card stud",
    "F7S/8": "seven-card stud",
    "FR": "razz",
    "N2L1D": "single draw",
    "F2L3D": "triple draw",
    "FB": "badugi",
}
_FIELDS = (
    *("variant", "antes", "ante_trimming_status", "blinds_or_straddles", "bring_in", "small_bet"),
    *("big_bet", "min_bet", "starting_stacks", "actions", "finishing_stacks", "winnings"),
    *("players", "seats", "seat_count", "table", "hand", "level", "currency", "currency_symbol"),
    *("year", "month", "day", "time", "time_zone", "time_zone_abbreviation", "time_limit"),
    *("time_banks", "author", "event", "url", "venue", "address", "city", "region"),
    *("postal_code", "country"),
)
_SIGNS = {"USD": "$", "CAD": "$", "AUD": "$", "EUR": "€", "GBP": "£"}
_NEXT_STREET = {0: ("flop", 3), 3: ("turn", 1), 4: ("river", 1)}


def split(lines: Iterable[NumberedLine]) -> Iterator[tuple[Fill, list[NumberedLine]]]:
    hand: list[NumberedLine] = []
    has_variant = False
    for line in lines:
        is_heading = line[1][0] == "[" and re.fullmatch(r"\[[\w\"' .-]+\]", line[1])
        is_variant = line[1].startswith("variant")
        if has_variant and (is_heading or is_variant):
            yield _fill, hand
            hand, has_variant = [], False
        has_variant |= is_variant
        # Above a hand's first field there may be a title.
        if (hand or "=" in line[1]) and not is_heading and len(hand) < MOST_LINES:
            hand.append(line)
    if hand:
        yield _fill, hand


def _fill(raw: RawHand, lines: list[NumberedLine]) -> None:
    fields = _parse(lines)
    variant = str(fields.get("variant"))[:20]
    if variant not in _VARIANTS:
        raise InputError(f"the variant '{variant}' is a game that cardcore lacks")
    raw.title, raw.number = _VARIANTS[variant], str(fields.get("hand", ""))[:40]
    _describe(raw, fields, lines)
    stacks = _amounts(fields, "starting_stacks")
    names = _list(fields, "players") or [""] * len(stacks)
    for name in ("players", "antes", "blinds_or_straddles", "finishing_stacks", "winnings"):
        if len(_list(fields, name)) not in (0, len(stacks)):
            raise InputError(f"'{name}' and 'starting_stacks' differ in length")
    for number, (given, stack) in enumerate(zip(names, stacks, strict=True), 1):
        raw.seat(str(given) or f"Player {number}", number, stack if stack.is_finite() else None)
    _post(raw, fields)
    players = {f"p{player.number}": player for player in raw.players}
    # A table of one action a line is the usual layout, and lets a doubt name its line.
    start = next((line for line in lines if line[1].startswith("actions")), lines[0])
    own_lines = iter(line for line in lines if line[1][0] in "'\"")
    for action in _list(fields, "actions"):
        raw.line = next(own_lines, (start[0], str(action)))
        _act(raw, players, str(action).partition("#")[0].split())
    raw.line = next((line for line in lines if line[1].startswith(("finish", "winn"))), start)
    for player, stack in zip(raw.players, _amounts(fields, "finishing_stacks"), strict=False):
        player.finish = stack if stack.is_finite() else None
    if any(player.finish is None or player.stack is None for player in raw.players):
        for player, amount in zip(raw.players, _amounts(fields, "winnings"), strict=False):
            if amount:
                raw.win(player, amount)
    raw.names_winners = bool(raw.last_win)
    _read_own_fields(raw, fields)


def _read_own_fields(raw: RawHand, fields: dict[str, Any]) -> None:
    """Reads the fields that `export.py` adds. Another program may use their names otherwise."""
    if fields.get("_written_by") != "cardcore":
        return
    raw.names_winners |= fields.get("_is_cut_off") is True
    raw.hero = next((p for p in raw.players if p.number == fields.get("_hero")), None)
    raw.unit = "bb" if fields.get("_unit") == "bb" else raw.unit
    raw.is_tournament |= fields.get("_is_tournament") is True
    raw.added = _amount(str(fields.get("_added", 0)))
    raw.rake = _amount(str(fields["_rake"])) if "_rake" in fields else None
    for player, paid in zip(raw.players, map(str, _list(fields, "_cashed_out")), strict=False):
        player.cashed_out = -_amount(paid[1:]) if paid.startswith("-") else _amount(paid)


def _describe(raw: RawHand, fields: dict[str, Any], lines: list[NumberedLine]) -> None:
    raw.currency = currency_in(f" {fields.get('currency')}")
    raw.unit = sign_in(str(fields.get("currency_symbol"))) or _SIGNS.get(raw.currency, "")
    raw.is_tournament = "level" in fields and not raw.unit
    raw.time = time_in("{}-{}-{} {}".format(*map(fields.get, ("year", "month", "day", "time"))))
    # The format leaves names that start with an underscore to its users.
    for name in (name for name in fields if name not in _FIELDS and not name.startswith("_")):
        if might_matter(str(fields[name])[:LONGEST_LINE], ()):
            line = next((line for line in lines if line[1].startswith(name)), lines[0])
            raw.doubt(UNREAD, line)


def _parse(lines: list[NumberedLine]) -> dict[str, Any]:
    """The hand's fields. Of a text that is cut off, the fields and actions that are whole."""
    text = "\n".join(line for _, line in lines)
    if len(text) > _LONGEST_HAND:
        raise InputError("it is too long for one hand")
    for attempt in (text, text.rpartition("\n")[0], f"{text.rpartition(',')[0]}]"):
        try:
            fields = tomllib.loads(attempt, parse_float=Decimal)
        except (ValueError, ArithmeticError, RecursionError):
            continue
        if attempt is text or "actions" in fields:
            return fields
    raise InputError("it is not valid TOML")


def _list(fields: dict[str, Any], name: str) -> list[object]:
    items = fields.get(name, [])
    if not isinstance(items, list):
        raise InputError(f"'{name}' is not a list")
    return items


def _amounts(fields: dict[str, Any], name: str) -> list[Decimal]:
    """Only a stack may be unknown, as `inf`. A negative blind is one posted out of turn."""
    is_stack, is_blind = name.endswith("stacks"), name.startswith("blinds")
    return [
        Decimal("inf")
        if is_stack and str(item) == "Infinity"
        else _amount(str(item).lstrip("-" if is_blind else ""))
        for item in _list(fields, name)
    ]


def _amount(text: str) -> Decimal:
    """
    >>> _amount("2e2"), _amount("0.25")
    (Decimal('200'), Decimal('0.25'))
    """
    if re.fullmatch(r"[0-9]{1,15}(?:\.[0-9]{1,15})?[eE][+-]?[0-9]{1,2}", text):
        text = f"{Decimal(text):f}"
    if not re.fullmatch(rf"[0-9]{{1,15}}(?:\.[0-9]{{1,{MOST_DECIMALS}}})?", text):
        raise InputError(f"'{text[:20]}' is not an amount")
    return Decimal(text)


def _post(raw: RawHand, fields: dict[str, Any]) -> None:
    """Posts the antes and blinds. Heads-up, the button posts what is listed first."""
    players = raw.players[::-1] if len(raw.players) == 2 else raw.players
    raw.button = len(players)
    antes, blinds = _amounts(fields, "antes"), _amounts(fields, "blinds_or_straddles")
    paid = [(player, ante) for player, ante in zip(players, antes, strict=False) if ante]
    # Unless antes are trimmed, one who is short of the ante can win all of them, like dead blinds.
    is_short = any(player.stack is not None and player.stack < ante for player, ante in paid)
    are_dead = is_short and len(paid) > 1 and not fields.get("ante_trimming_status")
    for player, ante in paid:
        raw.move("dead blind" if are_dead else "ante", player, ante)
    largest = ZERO
    # The blinds tell the positions, so a blind of 0 counts where the ante took the last chip.
    spent = {player for player, ante in paid if player.stack is not None and player.stack <= ante}
    has_two = any(blinds[1:2]) or bool(spent.intersection(players[1:2]))
    first: list[Verb] = ["small blind", "big blind"] if has_two else ["big blind"]
    for place, (player, blind) in enumerate(zip(players, blinds, strict=False)):
        if blind or (place < len(first) and player in spent):
            late: Verb = "straddle" if blind > largest > 0 else "blind"
            raw.move(first[place] if place < len(first) else late, player, blind)
            largest = max(largest, blind)


def _act(raw: RawHand, players: dict[str, RawSeat], words: list[str]) -> None:
    match words:
        case []:
            pass
        case ["d", "dh", who, cards] if who in players:
            players[who].show(read_cards(cards))
        case ["d", "db", cards]:
            _deal(raw, cards)
        case [who, "f"] if who in players:
            raw.move("fold", players[who])
        case [who, "cc"] if who in players:
            raw.move("call", players[who])
        case [who, "cbr", amount] if who in players:
            raw.move("bet", players[who], to=_amount(amount))
        case [who, "sm", *cards] if who in players:
            # A dash shows the cards that were dealt. Cards that stay face down cannot win.
            shown = read_cards(" ".join(cards))
            players[who].has_mucked = not shown and cards != ["-"]
            players[who].show(shown)
        case _:
            raw.doubt("it is not an action of these games")


def _deal(raw: RawHand, text: str) -> None:
    """Cards after a whole board start another run, from where the betting ended.

    A game with two boards deals a street of both at once.
    """
    cards = read_cards(text)
    if raw.title in GAMES and GAMES[raw.title].boards > 1:
        street, count = _NEXT_STREET.get(raw.board_size, ("river", 1))
        raw.deal(street, cards[:count], 0)
        raw.deal(street, cards[count:], 1)
        return
    while cards:
        run = max(len(raw.boards) - 1, 0)
        size = len(raw.boards[run]) if raw.boards else 0
        if size not in _NEXT_STREET:
            run, size = run + 1, raw.moves[-1][4] if raw.moves else 0
        if size not in _NEXT_STREET:
            raise InputError("its board has too many cards")
        street, count = _NEXT_STREET[size]
        raw.deal(street, cards[:count], run)
        cards = cards[count:]
