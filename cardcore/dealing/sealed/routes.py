"""Routes of a sealed deck's host and viewers. The page keeps records, which it never reads."""

from cardcore.bridge import Json, Route
from cardcore.bridge.request import Request
from cardcore.dealing.sealed.audience import unusual_characters
from cardcore.dealing.sealed.commitments import Reveal, Seal
from cardcore.dealing.sealed.host import SealedDeck
from cardcore.dealing.sealed.messages import message_link, read_message
from cardcore.dealing.sealed.viewer import NOT_PINNED, Pin, ProofError, TooEarlyError, start_pin
from cardcore.poker.cards import card_name


def new(request: Request) -> Json:
    return _host_json(SealedDeck.new(jokers=request.flag("jokers")))


def show(request: Request) -> Json:
    return _host_json(_deck_of(request))


def seal(request: Request) -> Json:
    return _host_json(_deck_of(request).seal(request.text("audience", "")))


def reveal(request: Request) -> Json:
    return _host_json(_deck_of(request).reveal())


def open_secret(request: Request) -> Json:
    return _host_json(_deck_of(request).open())


def merge(request: Request) -> Json:
    """The deck in `record`, or in `backup` if that has gone further."""
    return _host_json(_deck_of(request).further(SealedDeck.from_record(request.text("backup"))))


def identify(request: Request) -> Json:
    """What a viewer's link claims, unchecked."""
    message = read_message(request.text("link"))
    claim: Json = {"deck": message.deck, "kind": type(message).__name__.lower()}
    if isinstance(message, Reveal):
        return claim | {"position": message.position, "card": card_name(message.card)}
    return claim


def check(request: Request) -> Json:
    """A link against the deck's `pin`, if there is one. The result has the next pin."""
    message = read_message(request.text("link"))
    pin = Pin.from_record(request.text("pin")) if request.has("pin") else None
    problem = None
    try:
        pin = pin.receive(message) if pin else start_pin(message, request.flag("late"))
    except ProofError as error:
        problem = {"message": str(error), "early": isinstance(error, TooEarlyError)}
    return {
        "problem": problem,
        "status": pin.status if pin else NOT_PINNED,
        "pin": pin and _pin_json(pin),
    }


def check_audience(request: Request) -> Json:
    Pin.from_record(request.text("pin")).check_audience(request.text("audience"))
    return {}


def _deck_of(request: Request) -> SealedDeck:
    return SealedDeck.from_record(request.text("record"))


def _host_json(deck: SealedDeck) -> Json:
    messages = deck.messages
    return {
        "record": deck.to_record(),
        "deck": deck.id,
        "size": deck.promise.size,
        "seal": next((_seal_json(m) for m in messages if isinstance(m, Seal)), None),
        "cards": deck.cards,
        "opened": deck.opened,
        "links": [message_link(message) for message in messages],
    }


def _pin_json(pin: Pin) -> Json:
    revealed = {reveal.position for reveal in pin.reveals}
    return {
        "record": pin.to_record(),
        "link": message_link(pin.promise),
        "size": pin.promise.size,
        "late": pin.late,
        "seal": pin.seal and _seal_json(pin.seal),
        "cards": [
            {"position": n, "card": card_name(card), "revealed": n in revealed}
            for n, card in pin.cards.items()
        ],
        "skipped": pin.skipped,
        "fault": pin.fault,
    }


def _seal_json(seal: Seal) -> Json:
    unusual = unusual_characters(seal.audience)
    return {"code": seal.code, "audience": seal.audience, "unusual": unusual}


ROUTES: dict[str, Route] = {
    "new": new,
    "show": show,
    "seal": seal,
    "reveal": reveal,
    "open": open_secret,
    "merge": merge,
    "identify": identify,
    "check": check,
    "check_audience": check_audience,
}
