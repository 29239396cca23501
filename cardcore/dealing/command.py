"""`cardcore deal`: cards off the top of a newly shuffled deck."""

import argparse
import json

from cardcore.dealing.deck import Deck, poker_name
from cardcore.errors import InputError
from cardcore.odds.figures import chance_text
from cardcore.odds.hands import row_of
from cardcore.poker.cards import card_name, card_words


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "deal cards from a fairly shuffled deck"
    parser = commands.add_parser("deal", help=summary, description=summary.capitalize() + ".")
    wanted = parser.add_mutually_exclusive_group(required=True)
    wanted.add_argument("count", metavar="N", type=int, nargs="?", help="how many cards")
    wanted.add_argument("--at", metavar="N", type=int, help="only the seeded deck's Nth card")
    parser.add_argument("--seed", metavar="TEXT", help="the same text always gives the same deck")
    parser.add_argument("--jokers", action="store_true", help="add two jokers, X1 and X2")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    deck = Deck.shuffled(arguments.seed, arguments.jokers)
    if arguments.at is None:
        deck = deck.draw(arguments.count)
        cards = deck.dealt
    elif arguments.seed is None:
        raise InputError("--at needs --seed: without one, every run has a different deck")
    else:
        cards = (deck.card_at(arguments.at),)
    name = poker_name(cards)
    if arguments.json:
        print(json.dumps({"cards": list(map(card_name, cards)), "hand": name, "link": deck.link}))
        return
    for card in cards:
        print(f"{card_name(card)}  {card_words(card)}")
    if name:
        row = row_of(cards, deck.jokers)
        print(f"\n{name}\nChance of this kind of hand: {chance_text(row.chance)}")
