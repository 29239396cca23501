"""`cardcore deal`, `odds` and `deck`, and the frame around every command."""

import errno
import io
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cardcore.cli import main
from cardcore.dealing import SealedDeck
from cardcore.dealing.sealed.command import deck_file
from tests.dealing.frozen import FROZEN

ROOT = Path(__file__).parents[2]
SEALED = FROZEN["sealed"][0]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        assert main(arguments) == status
        printed = capsys.readouterr()
        assert len(printed.err.splitlines()) == bool(status)
        if status:
            return printed.err
        return json.loads(printed.out) if "--json" in arguments else printed.out

    return run


def test_deal_names_each_card_and_the_hand(run):
    assert run("deal", "5", "--seed", "table 4").splitlines() == [
        *("6d  6 of Diamonds", "9s  9 of Spades", "Ks  King of Spades", "Js  Jack of Spades"),
        *("4d  4 of Diamonds", "", "High card, king"),
        "Chance of this kind of hand: 1,277/2,548, 50.12%, 1 in 2.00",
    ]


def test_deal_as_json(run):
    assert run("deal", "5", "--seed", "table 4", "--jokers", "--json") == {
        "cards": ["6s", "Ks", "5d", "8h", "Js"],
        "hand": "High card, king",
        "link": FROZEN["deals"][1]["link"],
    }
    whole = run("deal", "54", "--jokers", "--json")
    assert (len(set(whole["cards"])), whole["hand"]) == (54, None)
    assert run("deal", "--at", "37", "--seed", "table 4", "--jokers", "--json")["cards"] == ["X2"]


def test_odds_prints_the_tables(run):
    lines = [" ".join(line.split()) for line in run("odds", "--jokers").splitlines()]
    assert "Contains a joker 563,550 85/477 17.82% 1 in 5.61" in lines
    assert "Two cards: a pair 1/17 5.88% 1 in 17" in " ".join(run("odds").split())


def test_odds_answers_a_question_in_one_argument_or_many(run):
    assert "1/33   3.03%   1 in 33" in run("odds", "2", "exactly 2 aces given at least 1 ace")
    report = run("odds", "2", "at", "least", "1", "heart", "--out", "AhKhQh7h2c", "--json")
    assert (report["fraction"], report["percent"]) == ("378/1,081", "34.97%")


def test_every_command_takes_a_deck(run):
    lands = ("--deck", "24 lands, 36 spells")
    printed = run("odds", "7", "2 to 4 lands", *lands, "--reach", "70")
    assert "125,902/162,545" in printed
    assert "20 lands in 60 cards" in printed
    assert sorted(run("deal", "3", "--deck", "Cy, Bo, Ann").split()) == ["Ann", "Bo", "Cy"]
    run("deck", "new", "d.json", *lands)
    links = run("deck", "seal", "d.json", "--json")["links"]
    assert run("deck", "verify", *links, "--json")["contents"] == "24 lands\n36 spells"


def test_odds_notes_a_doubtful_reading(run):
    assert "Note: '7s' was read as the seven of spades" in run("odds", "5", "at least 1 7s")
    assert len(run("odds", "5", "2 aces", "--json")["notes"]) == 1


def test_a_flag_may_stand_between_the_words_of_a_question(run):
    assert run("odds", "5", "--replace", "no aces") == run("odds", "5", "no aces", "--replace")


def test_a_deck_is_made_sealed_revealed_opened_and_verified(run, monkeypatch):
    printed = run("deck", "new", "d.json", "--jokers", "--site", "https://example.org/")
    printed += run("deck", "seal", "d.json", "--audience", "lucky 7")
    first, second = (run("deck", "reveal", "d.json", "--json") for _ in range(2))
    assert second["cards"][:1] == first["cards"]
    assert run("deck", "verify", *second["links"], "--audience", "lucky 7", "--json") == {
        "deck": first["deck"],
        "status": "unchanged since sealing",
        "audience": "lucky 7",
        "cards": dict(zip("12", second["cards"], strict=True)),
        "skipped": [],
    }
    printed += f"{second['link']}\n" + run("deck", "open", "d.json")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(printed.encode())))
    lines = run("deck", "verify").splitlines()
    assert lines[:3] == [
        f"Deck {first['deck']}: shuffle verified",
        "Audience text: lucky 7",
        "Reveals not seen: 1",
    ]
    assert len(lines) == 3 + 54


def test_the_secrets_file_is_private_and_never_overwritten(run):
    run("deck", "new", "d.json")
    run("deck", "seal", "d.json")
    kept = Path("d.json").read_text()
    assert "exists" in run("deck", "new", "d.json", status=2)
    assert "only once" in run("deck", "seal", "d.json", status=2)
    assert [path.read_text() for path in Path().iterdir()] == [kept]
    assert os.name == "nt" or Path("d.json").stat().st_mode & 0o077 == 0


def test_commands_at_once_take_turns(run):
    def at_once(*commands):
        with ThreadPoolExecutor(len(commands)) as pool:
            return sorted(pool.map(main, commands))

    assert at_once(*[["deck", "new", "d.json"]] * 8) == [0] + [2] * 7
    assert at_once(*(["deck", "seal", "d.json", "--audience", x] for x in "abcd")) == [0, 2, 2, 2]
    assert at_once(*[["deck", "reveal", "d.json"]] * 8) == [0] * 8
    assert SealedDeck.from_record(Path("d.json").read_text()).revealed == 8


def test_a_lock_that_was_left_behind_is_named_and_kept(run, monkeypatch):
    monkeypatch.setattr(deck_file, "PATIENCE_SECONDS", 0.05)
    run("deck", "new", "d.json")
    Path("d.json.lock").touch()
    assert run("deck", "seal", "d.json", status=2).endswith("d.json.lock\n")
    assert len(run("deck", "links", "d.json", "--json")["links"]) == 1
    assert Path("d.json.lock").exists()


def test_a_full_disk_leaves_the_files_as_they_were(run, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    run("deck", "new", "old.json")
    kept = Path("old.json").read_text()
    monkeypatch.setattr(os, "fsync", no_space)
    assert "No space" in run("deck", "new", "new.json", status=2)
    assert "No space" in run("deck", "seal", "old.json", status=2)
    assert [path.read_text() for path in Path().iterdir()] == [kept]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_decks_and_links_are_read_as_they_were_saved(run, monkeypatch, encoding):
    Path("d.json").write_text(SEALED["host_record"], encoding)
    report = run("deck", "links", "d.json", "--json", "--site", "https://example.org/")
    expected = run("deck", "verify", *report["links"])
    for text in (run("deck", "links", "d.json"), json.dumps(report), json.dumps(report, indent=2)):
        saved = io.BytesIO(text.replace("\n", "\r\n").encode(encoding))
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(saved))
        assert run("deck", "verify") == expected


def test_a_damaged_file_is_refused_and_left_alone(run):
    damaged = SEALED["host_record"].replace("lucky 7", "lucky 8")
    Path("d.json").write_text(damaged)
    assert "damaged" in run("deck", "reveal", "d.json", status=2)
    assert Path("d.json").read_text() == damaged


def test_a_failed_proof_exits_with_1(run):
    promise, seal, card, *_ = SEALED["links"]
    stranger = FROZEN["sealed"][1]["links"][2]
    assert "not the pinned deck" in run("deck", "verify", promise, seal, stranger, status=1)
    assert "not pinned" in run("deck", "verify", seal, card, status=1)
    assert "not the text" in run("deck", "verify", promise, seal, "--audience", "x", status=1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "required"),
        (["shuffle"], "invalid choice"),
        (["deal"], "required"),
        (["deal", "five"], "invalid int"),
        (["deal", "0"], "at least 1 card"),
        (["deal", "53"], "the deck has 52"),
        (["deal", "--at", "3"], "needs --seed"),
        (["deal", "1", "two\nlines"], "two lines"),
        (["odds", "5"], "needs a condition"),
        (["odds", "5", "no aces given exactly 5 kings"], "cannot happen"),
        (["deck", "reveal", "missing.json"], "start with 'cardcore deck new missing.json'"),
        (["deck", "reveal", "."], "Cannot use"),
        (["deck", "verify", "links.txt"], "'links.txt' is not a link"),
        (["deck", "verify", SEALED["links"][0][:-9]], "cut short"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, arguments, message):
    assert message in run(*arguments, status=2)


def test_an_ascii_terminal_gets_readable_working():
    command = [sys.executable, "-m", "cardcore", "odds", "5", "at least 1 ace"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    printed = subprocess.check_output(command, cwd=ROOT, env=environment, text=True)
    assert "C(4, 0) x C(48, 5)" in printed
    assert "2,598,960 - 1,712,304" in printed


def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "cardcore", "deal", "5"]
    done = subprocess.run(command, cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def run_apart(arguments, closing=(), **streams):
    """In a process of its own, which starts with those streams closed."""
    prelude = "".join(f"sys.{name} = None; " for name in closing)
    script = f"import sys; from cardcore.cli import main; {prelude}sys.exit(main())"
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run(
        [sys.executable, "-c", script, *arguments], cwd=ROOT, text=True, **streams
    )


def test_output_that_cannot_be_written_is_one_line(tmp_path):
    with Path(os.devnull).open() as unwritable:
        for arguments in (["deal", "5"], ["--help"], ["deck", "new", tmp_path / "d.json"]):
            done = run_apart(arguments, stdout=unwritable)
            assert (done.returncode, done.stderr.count("\n")) == (74, 1)
        assert "Cannot write the output" in done.stderr
        assert "The deck is saved" in done.stderr
        assert run_apart(["deal", "0"], stderr=unwritable).returncode == 2


def test_a_closed_stream_is_no_crash(tmp_path):
    done = run_apart(["deck", "new", tmp_path / "d.json"], ["stdout"])
    assert (done.returncode, list(tmp_path.iterdir())) == (74, [])
    assert "input is closed" in run_apart(["deck", "verify"], ["stdin"]).stderr
    assert run_apart(["deal", "0"], ["stderr"]).stdout == ""
    assert "91.21%" in run_apart(["equity", "AsKs", "QhQd", "--board=Ah8d3c"], ["stderr"]).stdout
