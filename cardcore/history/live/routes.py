"""Routes for entering a hand. The entry travels as the JSON that a link holds."""

import json
from typing import NamedTuple

from cardcore.errors import InputError, Problem
from cardcore.history import wording
from cardcore.history.live.entry import ALL_IN, LETTERS, MUCKED, UNKNOWN, EnteredHand, actions_text
from cardcore.history.live.playing import Played, play_entry
from cardcore.history.live.reopening import entry_of
from cardcore.history.live.turns import Offers, SeatToAct
from cardcore.history.packing import pack, unpack
from cardcore.poker.cards import card_name
from cardcore.poker.table import CHOICES

_UNPLAYED = {letter: f"{kind}s" for kind, letter in LETTERS.items()} | {ALL_IN: "goes all in"}


class EntryCards(NamedTuple):
    field: str
    label: str
    cards: list[str]
    size: int
    street: int
    """An opponent's cards come after the last street."""
    is_mucked: bool


class EntryAction(NamedTuple):
    street: int
    position: str
    words: str
    is_played: bool
    """False from the first impossible action on."""


class CardsDue(NamedTuple):
    field: str
    skip_label: str
    """Empty where the cards cannot be left out."""
    skip_text: str
    """What the field then holds."""


class Removal(NamedTuple):
    """The entry's actions without the one at `at`, and without it and all that follow."""

    at: int
    alone: str
    onward: str


class EntryState(NamedTuple):
    positions: tuple[str, ...]
    is_pot_limit: bool
    problem: Problem | None
    is_table_refused: bool = False
    """Whether the problem is with the seats, the blinds or the stacks."""
    cards: tuple[EntryCards, ...] = ()
    actions: tuple[EntryAction, ...] = ()
    due: CardsDue | None = None
    turn: SeatToAct | None = None
    removal: Removal | None = None
    hand: str = ""
    """Packed. Empty while the entry cannot be replayed."""
    outcome: str = ""


def state(entry: str, changing: int | None = None) -> EntryState:
    """The hand so far and what to ask next. With `changing`, the choices in that action's place."""
    entered = EnteredHand.from_json(entry)
    base = EntryState(entered.positions, entered.is_pot_limit, None)
    try:
        played = play_entry(entered)
    except InputError as error:
        return base._replace(problem=Problem.of(error), is_table_refused=True)
    base = base._replace(cards=_cards(entered), actions=_actions(played))
    try:
        entered.check_cards()
    except InputError as error:
        return base._replace(problem=Problem.of(error))
    at = _place(played, changing)
    offers, actions = Offers.at(played, at), entered.actions
    if at < len(actions):
        fault = played.fault if at == len(played.tables) - 1 else None
        without = actions_text(actions[:at] + actions[at + 1 :])
        return base._replace(
            problem=Problem.of(fault) if fault else None,
            turn=offers.turn() if offers else None,
            removal=Removal(at, without, actions_text(actions[:at])),
        )
    due, hand = _due(played), played.hand()
    paid = wording.outcome(hand) if hand else []
    return base._replace(
        due=due,
        turn=offers.turn() if offers and not due else None,
        hand=pack(hand) if hand else "",
        outcome=", ".join(f"{entered.positions[seat]} {words}" for seat, words in paid),
    )


def typed_size(entry: str, size: str, changing: int | None = None) -> str:
    """The entry's actions after a bet or a raise to that size."""
    played = play_entry(EnteredHand.from_json(entry))
    offers = Offers.at(played, _place(played, changing))
    if not offers:
        raise InputError("The betting is over", "size")
    return offers.typed(size)


def entry(hand: str) -> str | None:
    """The entry that gives a packed hand, if there is one."""
    found = entry_of(unpack(hand))
    return json.dumps(found.fields, separators=(",", ":"), ensure_ascii=False) if found else None


def _place(played: Played, changing: int | None) -> int:
    """How many actions come before the one that is asked for."""
    last = len(played.tables) - 1
    return changing if changing is not None and 0 <= changing < last else last


def _cards(entered: EnteredHand) -> tuple[EntryCards, ...]:
    return tuple(
        EntryCards(field, label, [*map(card_name, cards)], size, at, entered.text(field) == MUCKED)
        for field, label, cards, size, at, _ in entered.card_groups()
    )


def _actions(played: Played) -> tuple[EntryAction, ...]:
    made = [action for action in played.table.actions if action.kind in CHOICES]
    told = [wording.action_words(action, played.entry.unit) for action in made]
    return tuple(
        EntryAction(street, position, told[at], True)
        if at < len(told)
        else EntryAction(street, position, _UNPLAYED.get(code, f"makes it {code}"), False)
        for at, (street, position, code) in enumerate(played.entry.actions)
    )


def _due(played: Played) -> CardsDue | None:
    group = played.missing_cards()
    if not group:
        return None
    if group.seat is None:
        return CardsDue(group.field, "", "")
    if group.seat == played.entry.hero:
        return CardsDue(group.field, "Skip", UNKNOWN)
    if played.has_showdown and group.seat in played.table.live:
        return CardsDue(group.field, "Mucked", MUCKED)
    return CardsDue(group.field, "Not shown", "")
