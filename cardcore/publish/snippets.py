"""Facts as text to paste into a post. Whatever a user typed stays text in each form."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardcore.support.display import Block, Table

LINK_TEXT = "Open in cardcore"
_RED_SUIT = r'<span style="color:#d22f3a">\g<0></span>'
_FULL_WIDTH = str.maketrans("[]<>", "［］＜＞")


class Snippets(NamedTuple):
    """The same facts in each form."""

    html: str
    markdown: str
    bbcode: str
    text: str


def snippets(title: str, facts: Sequence[Block], address: str) -> Snippets:
    """The title, the facts, and a link to the address. Each text must be on one line.

    >>> table = Table([["Seat", "Equity", "Tie"], ["Ann", "46.21%", "0.39%"]])
    >>> print(snippets("A flip", [table], "https://example.org/").text)
    A flip
    Ann: 46.21% equity (tie 0.39%)
    https://example.org/
    """
    inline = re.sub(r"[()\[\]]", lambda mark: f"%{ord(mark[0]):X}", address)
    bbcode = _lines(facts, _bbcode_text, "[b]{}[/b]")
    return Snippets(
        html="\n".join(_html(title, facts, address)),
        markdown="\n\n".join(_markdown(title, facts, inline)),
        bbcode="\n".join(
            [f"[b]{_bbcode_text(title)}[/b]", *bbcode, f"[url={inline}]{LINK_TEXT}[/url]"]
        ),
        text="\n".join([title, *_lines(facts, str, "{}"), address]),
    )


def html_text(text: str) -> str:
    """Square brackets are escaped too, since blog engines run `[shortcodes]` wherever they stand.

    >>> html_text("<b>[ad]")
    '&#60;b&#62;&#91;ad&#93;'
    """
    return re.sub(r'[&<>"\[\]]', _reference, text)


def _html(title: str, facts: Sequence[Block], address: str) -> Iterator[str]:
    def inked(text: str) -> str:
        return re.sub("[♥♦]", _RED_SUIT, html_text(text))

    yield from ("<div>", f"<p><strong>{html_text(title)}</strong></p>")
    for fact in facts:
        if isinstance(fact, str):
            yield f"<p>{inked(fact)}</p>"
            continue
        yield '<table style="font-size:0.85em">'
        for at, row in enumerate(fact.rows):
            tag = "td" if at else "th"
            cells = (
                f'<{tag} style="padding:4px;text-align:{side}">{inked(text)}</{tag}>'
                for text, side in zip(row, _by_column(fact, "left", "right"), strict=True)
            )
            yield f"<tr>{''.join(cells)}</tr>"
        yield "</table>"
    yield from (f'<p><a href="{html_text(address)}">{LINK_TEXT}</a></p>', "</div>")


def _markdown(title: str, facts: Sequence[Block], address: str) -> Iterator[str]:
    yield f"**{_markdown_text(title)}**"
    for fact in facts:
        if isinstance(fact, str):
            yield _markdown_text(fact)
            continue
        headings, *rows = ([_markdown_text(text) for text in row] for row in fact.rows)
        table = [headings, _by_column(fact, "---", "--:"), *rows]
        yield "\n".join(f"| {' | '.join(row)} |" for row in table)
    yield f"[{LINK_TEXT}]({address})"


def _markdown_text(text: str) -> str:
    r"""Old Reddit shows a backslash before `$` or `=`, so those are written as references.

    >>> print(_markdown_text("= $5 *a*"), _markdown_text("1. b"), _markdown_text("-1.5"))
    &#61; &#36;5 \*a\* 1\. b \-1.5
    """
    escaped = re.sub(r"[\\`*_\[\]|~#^]|^[-+]", r"\\\g<0>", text)
    return re.sub(r"[&<>$]|^=", _reference, re.sub(r"^(\d+)([.)] )", r"\1\\\2", escaped))


def _bbcode_text(text: str) -> str:
    """BBCode has no escape that all forums know, so brackets become their full-width lookalikes."""
    return text.translate(_FULL_WIDTH)


def _lines(facts: Sequence[Block], write: Callable[[str], str], lead: str) -> Iterator[str]:
    """A table's row becomes its labels, its first figure as the `lead`, and then the others."""
    for fact in facts:
        if isinstance(fact, str):
            yield write(fact)
            continue
        headings, *rows = fact.rows
        words = [write(text[:1].lower() + text[1:]) for text in headings[fact.left :]]
        for row in rows:
            parts = [write(text) for text in row[: fact.left] if text]
            cells = zip(words, row[fact.left :], strict=True)
            figures = [(word, write(text)) for word, text in cells if text]
            parts += [f"{lead.format(figure)} {word}" for word, figure in figures[:1]]
            others = ", ".join(f"{word} {figure}" for word, figure in figures[1:])
            yield ": ".join(parts) + (f" ({others})" if others else "")


def _by_column(table: Table, for_words: str, for_figures: str) -> list[str]:
    return [for_words if at < table.left else for_figures for at in range(len(table.rows[0]))]


def _reference(mark: re.Match[str]) -> str:
    return f"&#{ord(mark[0])};"
