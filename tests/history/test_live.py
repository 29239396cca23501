"""Entering a hand tap by tap, as the page does, and saving any hand as PHH."""

import json
import random
import tomllib
from decimal import Decimal

import pytest

from cardcore import InputError, read_hands
from cardcore.history.export import phh_text
from cardcore.history.live import routes
from cardcore.history.packing import pack, unpack
from cardcore.poker.cards import card_name
from cardcore.poker.games import GAMES
from cardcore.poker.table import CHOICES
from tests.history.samples import FILES, FROZEN, SESSION, by_name, read_one, sample

TABLE = {"seats": "6", "hero": "BTN", "small_blind": "$1", "big_blind": "$2", "stacks": "100bb"}
CARDS = {"hole": "AhKh", "flop": "Qh7h2c", "turn": "3s", "river": "9h"}
PLAY = "UTG:f HJ:f CO:f BTN:6 SB:f BB:c/BB:x BTN:8 BB:c/BB:x BTN:x/BB:20 BTN:a BB:c"


def state(game="holdem", changing=None, **fields):
    return routes.state(json.dumps(TABLE | CARDS | fields | {"game": game}), changing)


def offered(offers):
    return [f"{label} {amount}".strip() for label, amount, _ in offers]


def test_an_entered_hand_is_the_hand_that_its_history_gives():
    # Alder's sample hand, but for the rake.
    stacks = {"stack SB": "20", "stack BB": "60", "stack CO": "80", "stacks": "100"}
    table = {"seats": "4", "small_blind": "€1", "big_blind": "2", "river": "Ts", "turn": "3h"}
    shown = {"cards SB": "QsQd", "cards BB": "7s7d"}
    entered = state(
        **stacks, **table, **shown, actions="CO:f BTN:6 SB:a BB:c BTN:c/BB:x BTN:a BB:c"
    )
    assert unpack(entered.hand) == unpack(FROZEN.replace(":137:", ":140:").removesuffix("3") + "0")
    assert entered.outcome == "BTN wins €140"


def test_only_legal_actions_are_offered_with_the_usual_sizes():
    turn = state().turn
    assert (turn.position, offered(turn.plain)) == ("UTG", ["Fold", "Call $2"])
    assert offered(turn.sizes) == ["2× $4", "2.5× $5", "3× $6", "4× $8", "5× $10", "All in $200"]
    assert offered(turn.skips) == ["CO", "BTN", "SB"]
    assert turn.skips[1].actions == "UTG:f HJ:f CO:f"
    turn = state(actions=PLAY.split("/")[0]).turn
    assert (turn.position, offered(turn.plain), turn.verb) == ("BB", ["Check"], "Bet")
    assert offered(turn.sizes) == ["⅓ pot $4", "½ pot $7", "⅔ pot $9", "Pot $13", "All in $194"]
    facing_all_in = state(actions=PLAY.removesuffix(" BB:c")).turn
    assert (offered(facing_all_in.plain), facing_all_in.sizes) == (["Fold", "Call $166"], [])


def test_omaha_is_pot_limit_unless_told_otherwise():
    assert offered(state("omaha", hole="?").turn.sizes)[-1] == "Pot $7"
    assert offered(state("omaha", hole="?", limit="none").turn.sizes)[-1] == "All in $200"


@pytest.mark.parametrize(
    ("size", "code"),
    [("7", "7"), ("$7,50", "7.5"), ("3.5bb", "7"), ("pot", "7"), ("50%", "5"), ("200", "a")],
)
def test_a_size_is_read_as_people_type_it(size, code):
    assert routes.typed_size(json.dumps(TABLE), size) == f"UTG:{code}"


@pytest.mark.parametrize(
    ("size", "message"),
    [("3", r"\$4 to \$200, and not \$3"), ("201", "and not"), ("€7", "one unit"), ("x", "amount")],
)
def test_an_impossible_size_is_refused(size, message):
    with pytest.raises(InputError, match=message):
        routes.typed_size(json.dumps(TABLE), size)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"stack BTN": "12"}, "Action 8: BTN can bet at most 6"),
        ({"big_blind": "5"}, "Action 4: BTN must raise to at least 10"),
        ({"seats": "7"}, "Action 2: LJ has yet to act before it"),
        ({"seats": "5"}, "Action 1: this table has no UTG"),
        ({"straddle": "3"}, "Action 1: HJ has yet to act before it"),
        ({"actions": PLAY.replace("BB:x BTN:8", "BB:5 BTN:x")}, "Action 8: BTN cannot check"),
        ({"actions": PLAY.replace("BTN:8", "BTN:x")}, "Action 9: the betting is already over"),
        ({"actions": PLAY.replace("UTG:f", "UTG:c")}, "Action 7: UTG has yet to act before it"),
        ({"actions": PLAY.replace("BTN:6", "BTN:a")}, "Action 7: BB is all in"),
    ],
)
def test_the_impossible_action_is_named_and_all_are_kept(change, message):
    refused = state(**{"actions": PLAY} | change)
    number = int(message.split()[1].rstrip(":"))
    assert refused.problem.message.startswith(message)
    assert [action.is_played for action in refused.actions] == [n < number for n in range(1, 15)]
    assert (refused.hand, refused.removal.at) == ("", number - 1)


def test_a_changed_action_keeps_the_later_ones_and_a_missing_one_is_put_in():
    call = state(actions=PLAY, changing=0).turn.plain[1].actions
    assert call == PLAY.replace("UTG:f", "UTG:c")
    fold = state(actions=call).turn.plain[0].actions
    assert fold == call.replace("BB:c/BB:x BTN:8", "BB:c UTG:f/BB:x BTN:8")
    assert state(actions=fold, **{"cards BB": "-"}).outcome == "BTN wins $403"


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"small_blind": "3"}, "small_blind"),
        ({"big_blind": ""}, "big_blind"),
        ({"stack CO": "0"}, "stack CO"),
        ({"stacks": "€100"}, "stacks"),
        ({"ante": "lots"}, "ante"),
        ({"straddle": "2"}, "straddle"),
        ({"seats": "2", "hero": "CO"}, "hero"),
    ],
)
def test_an_impossible_table_names_its_box(change, field):
    refused = state(**change)
    assert refused.is_table_refused
    assert refused.problem.fields[0] == field


def test_cards_are_asked_for_as_they_come_and_a_gap_cannot_be_replayed():
    assert state(hole="Ah").due.field == "hole"
    assert state(actions=PLAY.split("/")[0], flop="", turn="", river="").due.field == "flop"
    gap = state(actions=PLAY, turn="")
    assert (gap.due.field, gap.hand) == ("turn", "")
    assert state(actions=PLAY).due[:2] == ("cards BB", "Mucked")
    assert state(actions=PLAY, **{"cards BB": "8h6h"}).outcome == "BTN wins $401"
    assert state(actions=PLAY, **{"cards BB": "Ah6h"}).problem.message.endswith("dealt twice")
    assert "not in this game's deck" in state("shortdeck").problem.message


def test_nobody_wins_while_a_player_has_yet_to_act():
    stopped = state(actions=PLAY.split("/BB:20")[0] + "/BB:x", **{"cards BB": "8h6h"})
    hand = unpack(stopped.hand)
    assert not hand.is_complete
    assert not read_one(phh_text([hand])).is_complete


@pytest.mark.parametrize("text", ["", "[]", '{"seats":6}', '{"seats":"6","actions":"UTG:1e9"}'])
def test_a_damaged_entry_is_refused(text):
    with pytest.raises(InputError, match="damaged"):
        routes.state(text)


def tap_at_random(rng, game, shortest=3):
    """The packed hand at the end, or at a random stop. Stacks are `shortest` big blinds or more."""
    seats = rng.randint(2, min(9, GAMES[game].max_seats))
    small, big = rng.choice([(1, 2), (2, 5), (0.25, 0.5), (100, 200)])
    entry = {"seats": str(seats), "small_blind": str(small), "big_blind": str(big), "stacks": "9bb"}
    entry |= {"game": game, "unit": rng.choice(["", "€"])}
    entry |= rng.choice([{}, {"ante": "1bb"}, {"ante": "0.5bb", "ante_by": "everyone"}])
    entry |= rng.choice([{}, {}, {"straddle": "2bb"}]) if seats > 2 else {}
    positions = routes.state(json.dumps(entry)).positions
    entry["hero"] = rng.choice(positions)
    sizes = [shortest, shortest + 0.5, 10, 40, 100]
    entry |= {f"stack {position}": f"{rng.choice(sizes)}bb" for position in positions}
    deck = [card_name(card) for card in GAMES[game].deck]
    rng.shuffle(deck)
    while True:
        now = routes.state(json.dumps(entry))
        assert now.problem is None
        if not (now.due or now.turn) or rng.random() < 0.01:
            return now.hand
        if now.turn:
            offers = now.turn.plain * 5 + now.turn.sizes + now.turn.skips
            entry["actions"] = rng.choice(offers).actions
        else:
            size = next(group.size for group in now.cards if group.field == now.due.field)
            entry[now.due.field] = "".join(deck.pop() for _ in range(size))


def chips(hand):
    """What must survive a trip through PHH."""
    seats = [(s.stack, hand.cards_of(at), s.put_in, s.net) for at, s in enumerate(hand.seats)]
    return hand.game, hand.unit, hand.hero, seats, hand.boards, hand.pots, hand.rake, hand.doubts


def choices(hand):
    return [action for action in hand.actions if action.kind in CHOICES]


@pytest.mark.parametrize("game", GAMES)
def test_any_offered_taps_make_a_hand_that_can_be_edited_and_saved(game):
    rng = random.Random(game)
    for _ in range(40 if game == "holdem" else 5):
        packed = tap_at_random(rng, game)
        hand = unpack(packed)
        assert (pack(hand), hand.doubts) == (packed, ())
        if hand.is_complete:
            assert sum(seat.net for seat in hand.seats) == 0
        assert routes.state(routes.entry(packed)).hand == packed
        saved = read_one(phh_text([hand]))
        assert chips(saved) == chips(hand)
        assert choices(saved) == choices(hand)


def test_stacks_too_short_for_the_blinds_keep_their_positions_and_chips():
    rng = random.Random(1)
    for _ in range(120):
        hand = unpack(tap_at_random(rng, "holdem", shortest=0.5))
        assert (hand.doubts, hand.seats[-1].position) == ((), "BTN")
        assert chips(read_one(phh_text([hand]))) == chips(hand)


def test_a_hand_with_rake_cannot_be_edited():
    assert routes.entry(FROZEN) is None


def test_phh_is_written_as_the_format_has_it():
    entered = state(seats="2", ante="2", actions="BTN:5 BB:c/BB:x BTN:4 BB:f")
    assert tomllib.loads(phh_text([unpack(entered.hand)]), parse_float=Decimal) == {
        "variant": "NT",
        "ante_trimming_status": False,
        "antes": [0, 2],
        "blinds_or_straddles": [1, 2],
        "min_bet": 2,
        "starting_stacks": [200, 200],
        "actions": [
            *("d dh p1 ????", "d dh p2 AhKh", "p2 cbr 5", "p1 cc"),
            *("d db Qh7h2c", "p1 cc", "p2 cbr 4", "p1 f"),
        ],
        "players": ["BB", "BTN"],
        "finishing_stacks": [193, 207],
        "currency_symbol": "$",
        "_written_by": "cardcore",
        "_hero": 2,
    }


@pytest.mark.parametrize("name", FILES)
def test_a_hand_from_any_site_survives_phh(name):
    hand = read_one(sample(name))
    saved = read_one(phh_text([hand]))
    assert chips(saved) == chips(hand)
    assert (by_name(saved, "net"), saved.time) == (by_name(hand, "net"), hand.time)


def test_several_hands_and_any_name_survive_phh():
    hands, _ = read_hands(SESSION.replace("Cy", "C\\y \"#1\" = 'é'"))
    saved, bad = read_hands(phh_text(hands))
    assert bad == ()
    assert [by_name(hand, "net") for hand in saved] == [by_name(hand, "net") for hand in hands]
