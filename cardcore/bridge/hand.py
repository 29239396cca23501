"""Routes that read hand histories, and replay one. A hand travels packed, as a link holds it."""

import zlib
from binascii import a2b_base64
from collections.abc import Sequence
from typing import NamedTuple

from cardcore.bridge import Route
from cardcore.bridge.request import Request
from cardcore.errors import InputError
from cardcore.history import wording
from cardcore.history.listing import Listed, without_repeats
from cardcore.history.luck import betting_ended_at
from cardcore.history.model import HandHistory
from cardcore.history.packing import pack, unpack
from cardcore.history.prompts import StepChips, chips_at, preset_for
from cardcore.history.reading import MAX_HISTORY_BYTES, check_size, read_files, read_hands
from cardcore.history.steps import Scene, Step, steps_of
from cardcore.notation.presets import Preset
from cardcore.poker.games import GAMES, HOLDEM, find_game
from cardcore.support.work import Work

_MOST_NAMED = 200


class HandList(NamedTuple):
    hands: list[Listed]
    bad: list[str]
    """The first of the hands that could not be read."""
    bad_count: int
    repeated: int
    """How many copies of its hands were left out."""


class ReplaySeat(NamedTuple):
    position: str
    paid: list[str]
    """What it won or cashed out, in words that follow its name."""


class ReplayPrice(NamedTuple):
    """What the hero faces."""

    to_call: str
    pot: str
    equity_needed: float


class ReplayStep(NamedTuple):
    """The table just after an action or a card. Amounts are in words, with their unit."""

    street: str
    seat: int | None
    words: str
    pot: str
    stacks: list[str]
    bets: list[str]
    folded: tuple[int, ...]
    scene: Scene
    revealed: Scene
    """The same with every card that the history gives."""
    is_face_up: bool
    to_act: int | None
    price: ReplayPrice | None
    chips: StepChips


class Replay(NamedTuple):
    hand: str
    """Packed, with this hero."""
    games: list[str]
    """Its own, and then the others in which it could be replayed."""
    title: str
    hero: int | None
    seats: list[ReplaySeat]
    steps: list[ReplayStep]
    rake: str
    is_complete: bool
    has_all_in: bool


class AllInPot(NamedTuple):
    name: str
    amount: str
    street: str
    seats: tuple[int, ...]
    equities: tuple[float, ...]


class AllInResult(NamedTuple):
    seat: int
    expected: str
    real: str


class AllInReport(NamedTuple):
    pots: list[AllInPot]
    results: list[AllInResult]
    note: str
    """Why the pots are counted later than a player went all in, if they are."""


class TotalReport(NamedTuple):
    currency: str
    unit: str
    hands: int
    net: float
    expected: float
    luck: float
    notes: list[str]


class WinningsReport(NamedTuple):
    """For each hand, its all-in's equity and luck, and the totals so far in its currency."""

    equities: list[float | None]
    lucks: list[float]
    running: list[float]
    running_expected: list[float]
    totals: list[TotalReport]
    csv: str


def _load(request: Request) -> None:
    """Only imports this module, which the page has done while it fetches its own."""


def _read(request: Request) -> Work[HandList]:
    """A short paste comes as `text`. Each of `files` has a `name`, and `gzip` in base 64."""
    files = _unzipped(request.parts("files"))
    player = request.text("player", "")

    def listed(hand: HandHistory) -> Listed:
        seats = (at for at, seat in enumerate(hand.seats) if seat.name == player)
        return Listed.of(hand.seen_by(next(seats, None)) if player else hand)

    bad: Sequence[object]
    if len(files) > 1:
        hands, bad = yield from read_files(files, listed)
    else:
        content = files[0][1] if files else request.text("text").encode(errors="replace")
        hands, bad = yield from read_hands(content, listed)
    kept = [hands[at] for at in without_repeats(hands)]
    return HandList(kept, list(map(str, bad[:_MOST_NAMED])), len(bad), len(hands) - len(kept))


def _unzipped(files: Sequence[Request]) -> list[tuple[str, bytes]]:
    found, size = [], 0
    for file in files:
        try:
            packed = a2b_base64(file.text("gzip"))
            content = zlib.decompressobj(wbits=31).decompress(packed, MAX_HISTORY_BYTES + 1)
        except (ValueError, zlib.error):
            raise InputError("The file did not arrive whole: try again") from None
        size += len(content)
        check_size(size)
        found.append((file.text("name"), content))
    return found


def _replay(request: Request) -> Replay:
    """`hero` chooses another hero: a seat, or -1 for none."""
    hand = unpack(request.text("hand"))
    if request.has("hero"):
        seat = request.whole("hero")
        hand = hand.seen_by(seat if 0 <= seat < len(hand.seats) else None)
    paid = wording.outcome(hand)
    return Replay(
        pack(hand),
        _alike(hand),
        wording.stakes(hand),
        hand.hero,
        [
            ReplaySeat(seat.position, [words for who, words in paid if who == at])
            for at, seat in enumerate(hand.seats)
        ],
        [_step(hand, *both) for both in zip(steps_of(hand), steps_of(hand, True), strict=True)],
        wording.money(hand.rake, hand.unit) if hand.rake else "",
        hand.is_complete,
        hand.is_known_all_in,
    )


def _alike(hand: HandHistory) -> list[str]:
    """The games that deal the same cards as the hand's own, which comes first."""
    own = hand.game
    scoring = {name: getattr(own, name) for name in ("name", "title", "categories", "scorers")}
    same = (name for name, game in GAMES.items() if game._replace(**scoring) == own)
    return sorted(same, key=lambda name: name != own.name)


def _step(hand: HandHistory, step: Step, revealed: Step) -> ReplayStep:
    unit, price = hand.unit, step.price if hand.hero in (None, step.to_act) else None
    return ReplayStep(
        step.street,
        step.seat,
        step.words,
        wording.money(step.pot, unit),
        [wording.money(stack, unit) for stack in step.stacks],
        [wording.money(bet, unit) if bet else "" for bet in step.bets],
        step.folded,
        step.scene,
        revealed.scene,
        step.is_face_up,
        step.to_act,
        price
        and ReplayPrice(
            wording.money(price.to_call, unit) if price.to_call else "",
            wording.money(price.pot, unit),
            price.equity_needed,
        ),
        chips_at(hand, step),
    )


def _preset(request: Request) -> Preset | None:
    hand = unpack(request.text("hand"))
    steps, seat, step = steps_of(hand), request.whole("seat"), request.whole("step")
    if hand.game != HOLDEM or not (0 <= seat < len(hand.seats) and 0 <= step < len(steps)):
        return None
    return preset_for(hand, seat, steps[step].actions_done)


def _all_in(request: Request) -> Work[AllInReport | None]:
    """By the rules of `game`, if that deals the same cards as the hand's own."""
    from cardcore.history.equities import Counter  # Reading a hand does not wait for the engine.

    hand = unpack(request.text("hand"))
    game = find_game(request.text("game"))
    if game.name in _alike(hand):
        hand = hand._replace(game=game)
    all_in = yield from Counter().all_in(hand)
    if not all_in:
        return None
    pots = [
        AllInPot(
            wording.pot_name(index, len(hand.pots)),
            wording.money(pot.amount, hand.unit),
            shares.street,
            shares.seats,
            shares.equities,
        )
        for index, (pot, shares) in enumerate(zip(hand.pots, all_in.pots, strict=True))
    ]
    results = [
        AllInResult(
            seat,
            wording.gain(all_in.expected[seat], hand.unit),
            wording.gain(hand.seats[seat].net, hand.unit) if hand.is_complete else "",
        )
        for seat in hand.pots[0].seats
    ]
    is_later = betting_ended_at(hand) > min(hand.all_ins.values())
    note = f"Others could still bet on the {pots[0].street}, so the pots are counted from there."
    return AllInReport(pots, results, note if is_later else "")


def _winnings(request: Request) -> Work[WinningsReport]:
    from cardcore.history.equities import Counter
    from cardcore.history.totals import totals_of
    from cardcore.history.winnings import running_winnings, winnings_csv

    readers = [
        (name, Request.flag if kind is bool else Request.text)
        for name, kind in Listed.__annotations__.items()
    ]
    hands = [
        Listed._make([read(row, name) for name, read in readers]) for row in request.parts("hands")
    ]
    winnings = yield from running_winnings(hands, Counter())
    return WinningsReport(
        [won.equity for won in winnings],
        [float(won.luck or 0) for won in winnings],
        [float(won.total) for won in winnings],
        [float(won.expected_total) for won in winnings],
        [
            TotalReport(
                *(total.currency, total.unit, total.hands),
                *(float(total.net), float(total.expected), float(total.luck)),
                total.notes,
            )
            for total in totals_of(hands, winnings)
        ],
        winnings_csv(hands, winnings),
    )


ROUTES: dict[str, Route] = {
    "load": _load,
    "read": _read,
    "replay": _replay,
    "preset": _preset,
    "all_in": _all_in,
    "winnings": _winnings,
}
