"""The image that stands for a page where its link is shared: its title and its picture."""

import textwrap
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from svg.path import parse_path

from web.tooling.guides.content import Page
from web.tooling.guides.hands import face_of, split_cards
from web.tooling.tools import WEB

_FONT = WEB / "node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
_SIZE = _WIDTH, _HEIGHT = 1200, 630
_FELT, _ON_FELT, _PAPER, _BACK = "#16573f", "#e6f3ec", "#ffffff", "#2c4a73"
_INKS = {"s": "#1a1f24", "c": "#1a1f24", "h": "#c41e2a", "d": "#c41e2a", "joker": "#6b3bb5"}
_CARD = 300, 420
"""Cards are drawn large and then reduced, which smooths their edges."""


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(_FONT, size)
    font.set_variation_by_axes([650])
    return font


@cache
def _card(rank: str, suit: str, outline: str, width: int) -> Image.Image:
    image = Image.new("RGB", _CARD, _FELT)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle(((0, 0), _CARD), 33, _PAPER)
    if outline:
        pen.text((26, 10), rank, _INKS[suit], _font(150))
        points = (part.point(step / 16) for part in parse_path(outline) for step in range(17))
        pen.polygon([(93 + 1.8 * at.real, 207 + 1.8 * at.imag) for at in points], _INKS[suit])
    else:
        pen.rounded_rectangle((20, 20, 280, 400), 18, _BACK)
    return image.resize((width, width * 7 // 5), Image.Resampling.LANCZOS)


def write_preview(page: Page, suit_paths: Mapping[str, str], file: Path) -> None:
    image = Image.new("RGB", _SIZE, _FELT)
    pen = ImageDraw.Draw(image)
    title = textwrap.fill(page.title, 38)
    pen.multiline_text((_WIDTH / 2, 100), title, _PAPER, _font(52), "mm", 12, "center")
    pen.text((_WIDTH / 2, 585), "cardcore", _ON_FELT, _font(32), "mm")

    hands = [(split_cards(seat.cards), seat.figure, seat.label) for seat in page.seats]
    if page.board:
        hands.insert(1, (split_cards(page.board), "", "Board"))
    count, gap = sum(len(cards) for cards, _, _ in hands), 70
    step = min(160, (_WIDTH - gap * (len(hands) + 1)) // count)
    left = (_WIDTH - count * step - gap * (len(hands) - 1)) // 2
    for cards, figure, label in hands:
        middle = left + len(cards) * step / 2
        pen.text((middle, 440), label, _ON_FELT, _font(30), "mm")
        pen.text((middle, 498), figure, _PAPER, _font(60), "mm")
        for name in cards:
            rank, suit = face_of(name)
            card = _card(rank, suit, suit_paths.get(suit, ""), step - 12)
            image.paste(card, (left + 6, 405 - card.height))
            left += step
        left += gap
    image.quantize(64, Image.Quantize.FASTOCTREE).save(file)
