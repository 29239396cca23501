"""The link envelope. Every test runs against both readers or writers: Python's and the page's."""

import base64
import itertools
import json
import random
import re
import zlib
from pathlib import Path

import pytest

from cardcore.errors import InputError
from cardcore.poker.cards import cards_name
from cardcore.publish import envelope as links
from cardcore.publish.envelope import ALTERED, CUT, NEWER, OVERSIZED, read_link, write_link
from tests.javascript import call_each

VECTORS = json.loads((Path(__file__).parents[1] / "cases/envelopes.json").read_text("utf-8"))
FIELDS = {"p1": "AsKs", "p2": "QQ+,AKs", "b": "Ah8d3c", "t": "Hand 12"}
LINK = write_link("equity", FIELDS)
CHAT_SAFE = re.compile(r"#[0-9A-Za-z]+([.-][0-9A-Za-z]+)*")


def python_reads(texts):
    def read(text):
        try:
            return read_link(text)._asdict()
        except InputError as error:
            return {"refused": str(error)}

    return [read(text) for text in texts]


def page_reads(texts):
    return call_each("link/envelope.js", "readLink", [[text] for text in texts])


def python_writes(contents):
    return [write_link(view, fields) for view, fields in contents]


def page_writes(contents):
    return call_each("link/envelope.js", "writeLink", contents)


both_readers = pytest.mark.parametrize("reads", [python_reads, page_reads])
both_writers = pytest.mark.parametrize("writes", [python_writes, page_writes])


def sealed(text):
    """A fragment with a right checksum, whatever it holds."""
    return f"#{text}.{links.base62(zlib.crc32(text.encode()), 6)}"


def packed(data):
    digits = base64.b64encode(data).decode().rstrip("=")
    return sealed(
        "v1.equity.Z" + digits.translate(str.maketrans({"Z": "Zz", "+": "Zp", "/": "Zs"}))
    )


def refusals(answers):
    return {answer and answer.get("refused") for answer in answers}


@both_readers
def test_frozen_envelopes_are_read(reads):
    vectors = VECTORS["plain"] + VECTORS["packed"]
    expected = [{"view": vector["view"], "fields": vector["fields"]} for vector in vectors]
    assert reads(vector["link"] for vector in vectors) == expected


@both_writers
def test_frozen_envelopes_are_written(writes):
    vectors = [v for v in VECTORS["plain"] if v["view"] != "equity"] + VECTORS["version 2"]
    assert writes([(v["view"], v["fields"]) for v in vectors]) == [v["link"] for v in vectors]


@both_writers
def test_any_text_survives_in_characters_that_chat_apps_leave_alone(writes):
    rng = random.Random(1)
    alphabet = "aZz09F+,,-:./   _*~|#%&\n\0é♠🃏\ufeff"
    lengths = [*range(6), 40, 400]
    contents = [
        ("deal", {name: "".join(rng.choices(alphabet, k=rng.choice(lengths))) for name in "ab"})
        for _ in range(400)
    ]
    written = writes(contents)
    assert all(CHAT_SAFE.fullmatch(link) for link in written)
    expected = [{"view": view, "fields": fields} for view, fields in contents]
    assert python_reads(written) == expected == page_reads(written)


def test_half_a_surrogate_pair_is_written_alike():
    contents = [("deal", {"seed": "a\ud83cb"})]
    assert python_writes(contents) == page_writes(contents)


@both_writers
def test_a_full_weighted_range_is_compressed_and_comes_back_exactly(writes):
    rng = random.Random(2)
    combos = itertools.combinations(range(52), 2)
    text = ",".join(f"{cards_name(combo)}:0.{rng.randrange(1, 10_000):04}" for combo in combos)
    written = writes([("equity", {"p1": text})])
    assert len(written[0]) < 0.65 * len(text)
    expected = [{"view": "equity", "fields": {"p1": text}}]
    assert python_reads(written) == expected == page_reads(written)


@both_readers
def test_what_a_platform_appends_is_ignored(reads):
    endings = ["#?secret=Ab3.4567890", ").", "?utm_source=x", "&fbclid=1", "%20", "abc", "/", "\n"]
    answers = reads(f"https://example.org/a.b/{LINK}{ending}" for ending in endings)
    assert answers == [{"view": "equity", "fields": FIELDS}] * len(endings)


@both_readers
def test_a_link_cut_anywhere_is_called_cut(reads):
    assert refusals(reads(LINK[:end] for end in range(2, len(LINK)))) == {CUT}


@both_readers
def test_a_changed_or_lost_character_is_called_altered(reads):
    inner = range(len("#v1."), len(LINK) - len(".000000"))
    changed = [LINK[:at] + new + LINK[at + 1 :] for at in inner for new in ("", "x", "7", "…")]
    assert refusals(reads([*changed, LINK.lower(), LINK.replace("#v", "#w")])) == {ALTERED}


@both_readers
def test_a_later_version_is_called_newer(reads):
    assert refusals(reads([LINK.replace("v2", "v3"), "#v10.x"])) == {NEWER}


def test_a_link_to_an_unknown_tool_is_called_newer():
    links = [[{"view": view, "fields": {}}] for view in ("bridge", "constructor")]
    assert refusals(call_each("tools/index.js", "toolOf", links)) == {NEWER}


@both_writers
def test_an_equity_link_of_version_1_is_written_again_in_version_2(writes):
    [old] = [vector for vector in VECTORS["plain"] if vector["view"] == "equity"]
    assert writes([("equity", old["fields"])]) == [sealed("v2" + old["link"][len("#v1") : -7])]


@both_readers
def test_version_2_is_read_whole_or_called_newer(reads):
    vectors = VECTORS["version 2"]
    expected = [{"view": vector["view"], "fields": vector["fields"]} for vector in vectors]
    assert reads(vector["link"] for vector in vectors) == expected
    unknown = ["equity.at-flop.later-1", "equity.kf11-set", "equity.p1b", "deal.seed-a", "bridge"]
    assert refusals(reads(sealed(f"v2.{text}") for text in unknown)) == {NEWER}


@both_readers
def test_a_version_1_link_never_gains_a_meaning_from_version_2(reads):
    [link] = reads([sealed("v1.equity.p1-AA.kf1-set.at-flop.later-1")])
    assert link["fields"] == {"p1": "AA"}


@both_readers
def test_an_oversized_link_is_refused_before_it_is_unpacked(reads):
    bomb = packed(zlib.compress(b".a-" + b"A" * 20_000_000, wbits=-15))
    assert refusals(reads([bomb, sealed("v1.equity.a-" + "A" * 1_000_000)])) == {OVERSIZED}


def test_neither_writer_makes_a_link_that_could_not_be_read():
    fields = {"p1": "A" * 4_000_000}
    assert page_writes([("equity", fields)]) == [{"refused": OVERSIZED}]
    with pytest.raises(InputError, match="too large"):
        write_link("equity", fields)


@both_readers
def test_a_right_checksum_does_not_excuse_a_wrong_body(reads):
    bodies = ["a-1.a-2", "A-1", "a-Z", "a-Zx", "a-ZFF", "a-ZEDZA0Z80", "a-b_c", "", "Z", "ZA", "Z-"]
    whole = zlib.compress(b".a-" + b"AsKs" * 99, wbits=-15)
    streams = [whole[:-3], b"\xff\xff", zlib.compress(b"a-1", wbits=-15)]
    texts = [*(sealed(f"v1.equity.{body}") for body in bodies), *map(packed, streams)]
    assert refusals(reads(texts)) == {ALTERED}


def test_the_page_finds_no_link_in_an_empty_fragment_or_an_anchor():
    assert page_reads(["", "#", "#main", "#?secret=a.b"]) == [None] * 4


def test_the_readers_agree_on_mangled_links():
    rng = random.Random(3)
    pieces = [*".-Z0aé ", "Zq", "ZC3", "ZA9", ".Z", "constructor", "__proto__", ""]

    def mangled(link):
        text = link[1:-7]
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len("v1."), len(text) + 1)
            text = text[:at] + rng.choice(pieces) + text[at + rng.randrange(3) :]
        return sealed(text)

    texts = [mangled(vector["link"]) for vector in VECTORS["plain"] for _ in range(1000)]
    assert python_reads(texts) == page_reads(texts)


@both_readers
def test_a_mangled_packed_link_is_read_or_refused_by_name(reads):
    rng = random.Random(4)
    whole = zlib.compress(LINK[len("#v1.equity") : -7].encode() + b"AsKs,AsKd" * 30, wbits=-15)
    spots = [rng.randrange(len(whole)) for _ in range(1000)]
    texts = [packed(whole[:at] + rng.randbytes(1) + whole[at + 1 :]) for at in spots]
    assert refusals(reads(texts)) <= {None, ALTERED}
