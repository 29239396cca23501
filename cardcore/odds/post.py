"""A post about a question of odds."""

from cardcore.odds.question import Question
from cardcore.odds.reports import answer_report
from cardcore.publish.envelope import read_link, write_link
from cardcore.publish.post import Post, post, summary_snippets


def odds_post(site: str, question: Question, title: str = "") -> Post:
    report = answer_report(question)
    link = write_link("odds", read_link(report["link"]).fields | ({"t": title} if title else {}))
    summary = report["summary"]
    cards, labels = summary["cards"], summary["labels"]
    lines = summary["lines"] + ([summary["title"]] if title else [])
    title = title or summary["title"]
    rows = " ".join(map("".join, cards))
    fields = {"pt": title, "pc": rows, "pn": "\n".join(labels), "pl": "\n".join(lines)}
    texts = summary_snippets(title, cards, labels, lines, site + link)
    return post(site, link, {name: text for name, text in fields.items() if text}, texts)
