"""The page's session under Node, with the real core: changes of game, Undo, reloads and replays."""

from cardcore import calculate
from tests.history.samples import FROZEN
from tests.javascript import seen_on_page

STEPS = """
const { Session } = await load("state/session.js");
const { openingOf } = await load("state/opening.js");
const { readLink } = await load("link/envelope.js");
const { changeGame } = await load("state/asked-edits.js");
const { cleared } = await load("state/edits.js");
const { NOTHING_ASIDE } = await load("state/set-aside.js");
const { recallSetAside, rememberSetAside } = await load("tools/equity/reload.js");
const { HandDesk } = await load("features/hand/panel-state.js");
let session = new Session(openingOf(fields, ""), () => {});
const actions = {
  game: (...to) => changeGame(session, ...to),
  games: (...row) => row.forEach((game) => changeGame(session, game)),
  edit: (change) => session.edit(change),
  edits: (...row) => row.forEach(actions.edit),
  clear: () => session.edit(cleared(session.inputs), { setAside: NOTHING_ASIDE }),
  undo: () => session.undo(),
  redo: () => session.redo(),
  reload() {
    const { fragment, setAside } = session;
    rememberSetAside(fragment, setAside);
    const opening = openingOf(readLink(fragment).fields, fragment);
    session = new Session({ ...opening, setAside: recallSetAside(fragment) }, () => {});
  },
  async step(step) {
    await HandDesk.of(session).replay.question.settled;
    HandDesk.of(session).move({ step });
  },
};
await settled();
for (const [action, ...given] of steps) {
  await actions[action](...given);
  await settled();
  const { inputs, notices, calculation: { phase, result } } = session;
  const equities = result?.players.map(({ equity }) => equity);
  seen.push({ ...inputs, notices: notices.join(" "), phase, equities });
}
"""
RIVER = "Qh9s6sKdTc"
LINE = {"p1": "AsKs", "p2": "qq+, ak, 99", "b": RIVER, "kf2": "set", "kt2": "two pair+"}
KEEPS = [{}, {"flop": "set", "turn": "two pair+"}]
UNDO, REDO, RELOAD, CLEAR = ["undo"], ["redo"], ["reload"], ["clear"]


def after_each(fields, *steps):
    """The inputs and figures after each step, from a link with those fields."""
    return seen_on_page(STEPS, fields=fields, steps=steps)


def equities(*players, **options):
    return [player.equity for player in calculate(players, **options).players]


def test_a_line_comes_back_after_work_in_another_game_a_reload_and_an_undone_clear():
    omaha = ["edit", {"players": ["AsKs2d3d", "JJ87"]}]
    steps = ["game", "omaha"], omaha, RELOAD, CLEAR, UNDO, ["game", "holdem"], ["game", "omaha"]
    left, _, reloaded, _, _, back, again = after_each(LINE, *steps)
    assert (left["players"], left["keeps"]) == (["AsKs??", ""], [{}, {}])
    assert "Seat 2 lost choices on the flop and turn" in left["notices"]
    assert (back["players"], back["keeps"]) == (["AsKs", LINE["p2"]], KEEPS)
    assert back["equities"] == equities("AsKs", "QQ,99", board=RIVER)
    assert (again["players"], again["equities"]) == (reloaded["players"], reloaded["equities"])


def test_nothing_comes_back_to_a_table_that_was_cleared():
    *_, back = after_each(LINE, ["game", "omaha"], CLEAR, ["game", "holdem"])
    assert (back["players"], back["keeps"], back["notices"]) == (["", ""], [{}, {}], "")


def test_games_passed_on_the_way_take_nothing_and_each_change_is_one_step_of_undo():
    row = ["games", "omaha6", "holdem-double", "shortdeck"]
    short, undone, redone = after_each(LINE, row, UNDO, REDO)
    assert (short["keeps"], short["notices"]) == (KEEPS, "")
    assert short["equities"] == equities("AsKs", "QQ,99", board=RIVER, game="shortdeck")
    assert undone["game"] == "holdem-double"
    assert redone == short


def test_jokers_and_their_cards_come_back_with_holdem():
    fields = {"j": "1", "p1": "X1As", "p2": "QQ", "b": "Qh9s6sKdX2"}
    left, _, back = after_each(
        fields, ["game", "shortdeck"], ["edit", {"pot": "9"}], ["game", "holdem"]
    )
    assert (left["jokers"], left["players"][0], left["board"]) == (False, "As?", "Qh9s6sKd")
    assert (back["jokers"], back["players"][0], back["board"]) == (True, "X1As", fields["b"])
    assert back["pot"] == "9"


def test_a_second_board_and_removed_seats_come_back_but_never_over_an_edit():
    seats = {"n": "8", "p1": "", "p8": "AsAd", "n8": "Ann", "stack8": "75"}
    fields = {"g": "holdem-double", "b": "Qh7h2c/Ts9s4d", **seats}
    there, back = ["game", "omaha6"], ["game", "holdem-double"]
    steps = there, ["edit", {"pot": "9"}], back, there, ["edit", {"board": "3s3d3c"}], back
    left, _, first, _, _, second = after_each(fields, *steps)
    assert (len(left["players"]), left["board"]) == (7, "Qh7h2c")
    assert [first[part][7] for part in ("players", "names", "stacks")] == ["AsAd", "Ann", "75"]
    assert (first["board"], second["board"]) == (fields["b"], "3s3d3c")


def test_only_the_last_of_rapid_edits_has_figures():
    edits = [{"board": board} for board in ("Qh9s6s", "Qh9s6sZ", "Qh9s6s2s", "Qh9s6s2s9d")]
    last, undone = after_each(LINE, ["edits", *edits], ["edits", *edits[:2]])
    assert last["equities"] == equities("AsKs", "QQ,99", board="Qh9s6s2s9d")
    assert (undone["phase"], undone.get("equities")) == ("refused", None)


def test_a_changed_card_of_a_replay_holds_at_other_steps_however_it_is_written():
    fields = {"p1": "AhKh", "p2": "", "h": FROZEN, "ht": "xx", "j": "1"}
    changed = ["edit", {"board": "q♥ joker 10c", "dead": "4♦"}]
    flop, _, later = after_each(fields, ["step", 7], changed, ["step", 8])
    assert (flop["board"], later["board"], later["dead"]) == ("Qh7h2c", "QhX2Tc", "4d")
