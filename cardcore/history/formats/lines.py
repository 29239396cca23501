"""What the readers of plain text share: seats, streets, and lines that begin with a name."""

import re

from cardcore.errors import InputError
from cardcore.history.formats.implied import deal_unannounced, place_unlisted
from cardcore.history.formats.phrases import Phrase, read_phrase
from cardcore.history.formats.remarks import UNREAD, might_matter
from cardcore.history.model import ZERO
from cardcore.history.record import Line, Player, Record
from cardcore.history.tokens import (
    AMOUNT,
    amounts_in,
    cards_in_brackets,
    currency_in,
    first_amount,
    read_amount,
    read_cards,
    sign_in,
    time_in,
)
from cardcore.poker.cards import Card

LONGEST_LINE = 1000
_RUNS = {"first": 0, "second": 1, "third": 2, "1": 0, "2": 1, "3": 2}
_SEAT = re.compile(rf"[Ss]eat ?(\d{{1,4}}): (.+) \( ?([^\d()]{{0,4}})({AMOUNT})( ?\S?)(.*)")
_PLAY_MONEY = re.compile(r"\( ?(?:[Pp]ractice )?[Pp]lay ?(?:[Mm]oney)? ?\)")
_BOUNTIES = re.compile(r"(?i)bounty|knockout|\bP?KO\b|\d\S? ?\+ ?\S?[\d.,]+\S? ?\+ ?\S?\d")
"""A buy-in of three parts has one for the bounty."""
_BOARD = re.compile(r"(?:[A-Z]{5,6} )?Board(?: \d)?:? \[")
_ADDED = re.compile(r"[\w -]{1,20} to Pot ?: total")
_SECTIONS = ("hole cards", "show down", "showdown", "summary")
"""The usual ones, which are passed quickly."""
_STREET = re.compile(
    r"\*+ ?(?:dealing )?(?:(first|second|third) )?(flop|turn|river)(?: (\d))? ?\*+(.*)", re.I
)


class LineReader:
    """Reads the layout that most sites share. A site's reader overrides what it does otherwise.

    Each method for a kind of line says whether it took the line. One that none takes is in doubt,
    unless it cannot bear on the play.
    """

    heading_size = 2
    """How many lines may name the game and the table."""

    has_colon = False
    """Whether a colon follows the name in an action. If not, a colon marks chat."""
    second_small_blind_is_dead = True
    total_is_after_rake = False

    def __init__(self, record: Record) -> None:
        self.record = record
        self.in_summary = self.is_dealt = False
        self._heading: list[Line] = []
        self._unlisted: list[Player] = []
        self._dealt_to: list[Player] = []
        self._by_first_word: dict[str, list[Player]] = {}
        self._has_small_blind = self._wins_are_listed = False

    @classmethod
    def fill(cls, record: Record, lines: list[Line]) -> None:
        reader = cls(record)
        if not lines[0][1]:
            record.lacks_heading(lines[1])
        reader._heading = lines[: cls.heading_size]
        texts = [text[:LONGEST_LINE] for _, text in lines[:3]]
        reader.heading(texts)
        top = " ".join(text for text in texts if not text.startswith("Seat"))
        record.is_play_money = bool(_PLAY_MONEY.search(top))
        record.has_bounties = record.is_tournament and bool(_BOUNTIES.search(top))
        reader.read(lines[1:])
        if reader._unlisted:
            place_unlisted(record, reader._unlisted)
        if dealt := reader._dealt_to:
            # A converter may deal to every player whose cards it knows.
            heroes = dealt if len(dealt) == 1 else [p for p in dealt if p.name == "Hero"]
            record.hero = heroes[0] if heroes else None

    def heading(self, texts: list[str]) -> None:
        """Takes the number, the time and the game from the first three lines."""
        raise NotImplementedError

    def name_hand(self, number_in: str, title: str, dated: str) -> None:
        record = self.record
        found = re.search(r"(?:#|Game |ID: )([A-Z]{0,4}\d[\w-]{0,40})", number_in)
        record.number, record.title, record.time = found[1] if found else "", title, time_in(dated)
        record.currency = currency_in(title)

    def read(self, lines: list[Line]) -> None:
        record = self.record
        for record.line in lines:
            text = record.line[1][:LONGEST_LINE]
            try:
                if self.in_summary:
                    if not self.summary_line(text):
                        self.unread(text)
                elif not (self.player_line(text) or self.table_line(text)):
                    self.unread(text)
            except InputError as error:
                if not record.moves and text.startswith("Seat "):
                    raise
                record.doubt(str(error))
                if _STREET.match(text):
                    return  # The rest would be put on the wrong street.

    def unread(self, text: str) -> None:
        record = self.record
        if text.lower().startswith(("hand cancelled", "hand canceled")):
            record.is_cancelled = True
        elif record.players or record.line not in self._heading:
            if might_matter(text, (player.name for player in record.players)):
                record.doubt(UNREAD)
            record.has_bounties |= "bounty" in text.lower() and " said, " not in text

    def seat_unlisted(self, name: str) -> None:
        """For one who sat down after the seats were listed. Its stack is not known."""
        self._unlisted.append(self.record.seat(name, 0, None))
        self.add_player(self._unlisted[-1])

    def add_player(self, player: Player) -> None:
        word = player.name.partition(" ")[0]
        alike = self._by_first_word.setdefault(word.rstrip(":"), [])
        alike.append(player)
        if len(alike) > 1:
            alike.sort(key=lambda player: -len(player.name))

    def named_at_start(self, text: str) -> Player | None:
        for player in self._by_first_word.get(text.partition(" ")[0].rstrip(":"), ()):
            if text.startswith(player.name):
                return player
        return None

    def player_line(self, text: str) -> bool:
        """Whether it is a seated player's. One name may begin with another, so all are tried."""
        for player in self._by_first_word.get(text.partition(" ")[0].rstrip(":"), ()):
            if text.startswith(player.name):
                rest = text[len(player.name) :]
                if rest[:1] == " " or (rest[:1] == ":" and self.has_colon):
                    phrase = read_phrase(rest.lstrip(" :" if self.has_colon else " "))
                    if phrase:
                        self.act(player, phrase)
                        return True
        return False

    def act(self, player: Player, phrase: Phrase) -> None:
        record = self.record
        kind, amounts, cards = phrase
        if cards:
            player.show(cards)
        if kind == "fold":
            record.move("fold", player)
        elif amounts:
            self._pay(player, phrase)
        elif kind == "check":
            record.move("check", player)
        elif kind == "sit out":
            player.is_out = True
        elif kind == "call":
            record.move("call", player)
        elif kind != "show" and not record.line[1].lower().endswith("all-in."):
            raise InputError("its amount cannot be read")

    def _pay(self, player: Player, phrase: Phrase) -> None:
        record, amount = self.record, phrase.amounts[0]
        match phrase.kind:
            case "call" | "bet" as verb:
                record.move(verb, player, *phrase.amounts)
            case "small blind":
                is_dead = self._has_small_blind and self.second_small_blind_is_dead
                record.move("dead blind" if is_dead else "small blind", player, amount)
                self._has_small_blind = True
            case "ante" | "big blind" | "blind" | "dead blind" as verb:
                record.move(verb, player, amount)
            case "win":
                record.win(player, amount)
                self._wins_are_listed = True
            case "bet to":
                record.move("bet", player, to=amount)
            case "straddle":
                record.move("straddle", player, to=amount)
            case "both blinds":
                record.post_both(player, sum(phrase.amounts, ZERO))
            case "return":
                record.uncalled.append((amount, record.line))
            case "cash out":
                player.cashed_out += amount
            case "fee":
                player.cashed_out -= amount

    def table_line(self, text: str) -> bool:
        """A line before the summary that is no player's."""
        record = self.record
        if text[0] in "*-":
            return self._section(text)
        if text.startswith("Dealt to "):
            return self._deal_to(text[9:])
        if not record.moves and (found := _SEAT.match(text)):
            self._seat_line(*found.groups())
        elif text.startswith("Uncalled bet"):
            record.uncalled.append((first_amount(text), record.line))
        elif _ADDED.match(text):
            record.added += first_amount(text)
        elif not record.players and (found := re.search(r"Seat #?(\d{1,4}) is the button", text)):
            record.button = int(found[1])
        else:
            return not record.players and text.startswith("Table ")
        return True

    def _section(self, text: str) -> bool:
        record = self.record
        if found := _STREET.match(text):
            run = _RUNS.get((found[1] or found[3] or "").lower(), 0)
            street = found[2].lower()
            cards = read_cards(found[4].replace("[", " ").replace("]", " ").lstrip(" :"))
            if len(cards) > max(record.board_size + 1, 3) and len(cards) < 6 and not run:
                deal_unannounced(record, cards[:-1])
            record.deal(street, cards, run)
            return True
        name = text.strip("*- ").lower()
        self.in_summary = name == "summary"
        self.is_dealt |= name in ("hole cards", "pre-flop")
        return name.rstrip(" 123") in _SECTIONS

    def _deal_to(self, text: str) -> bool:
        player = self.named_at_start(text)
        if not player or text[-1] != "]":
            return player is not None and text == player.name
        cards = cards_in_brackets(text[len(player.name) :])
        # One card each, before the deal, is the draw for the button.
        if cards and (self.is_dealt or len(cards) > 1):
            player.show(cards)
            if player not in self._dealt_to:
                self._dealt_to.append(player)
        return True

    def _seat_line(
        self, number: str, name: str, before: str, digits: str, after: str, rest: str
    ) -> None:
        record = self.record
        player = record.seat(name, int(number), read_amount(digits))
        player.is_out = "sitting out" in rest or "out of hand" in rest
        self.add_player(player)
        if len(record.players) == 1:
            record.unit = sign_in(before + after)
            record.currency = record.currency or currency_in(before + after + rest[:4])
        record.has_bounties |= "bounty" in rest

    def summary_line(self, text: str) -> bool:
        record = self.record
        if text.startswith("Seat"):
            if "[" in text or (not self._wins_are_listed and " won " in text):
                return self._seat_summary(text.partition(": ")[2])
        elif text[:9].lower() == "total pot":
            total, *fees = text.split("|")
            rake = sum((amount for fee in fees for amount in amounts_in(fee)[:1]), ZERO)
            record.rake = rake if fees else None
            taken = rake if self.total_is_after_rake else 0
            record.total = first_amount(total) + taken, record.line
        elif _BOARD.match(text):
            if text[-1] == "]":
                self._summary_board(cards_in_brackets(text))
        else:
            return False
        return True

    def _summary_board(self, cards: tuple[Card, ...]) -> None:
        """It may be any run, or the end of one, and may have the flop in another order."""
        record = self.record
        if not cards or any(set(cards).issubset(run) for run in record.boards):
            return
        dealt = {card for run in record.boards for card in run}
        if len(cards) in (3, 4, 5) and dealt == set(cards[: record.board_size]):
            deal_unannounced(record, cards)
        else:
            record.doubt("its board differs from the one dealt")

    def _seat_summary(self, text: str) -> bool:
        if player := self.named_at_start(text):
            rest = text[len(player.name) :]
            if found := re.search(r"(?:showed|mucked) \[([^\]]*)\]", rest):
                player.show(read_cards(found[1]))
            if not self._wins_are_listed and "pot not awarded" not in rest:
                for digits in re.findall(rf" won \(?\D?({AMOUNT})", rest):
                    self.record.win(player, read_amount(digits))
        return bool(player)
