"""A post about a question of odds."""

from cardcore.odds.question import Question
from cardcore.odds.reports import answer_report
from cardcore.poker.cards import card_name
from cardcore.publish.envelope import read_link, write_link
from cardcore.publish.post import Post, post, summary_snippets


def odds_post(site: str, question: Question, title: str = "") -> Post:
    report, out = answer_report(question), [card_name(card) for card in sorted(question.out)]
    link = write_link("odds", read_link(report["link"]).fields | ({"t": title} if title else {}))
    lines = [f"{report['percent']}, or {report['one_in']}", f"Exactly {report['fraction']}"]
    lines += [report["question"]] if title else []
    title, label = title or report["question"], "Already dealt" if out else ""
    fields = {"pt": title, "pc": "".join(out), "pn": label, "pl": "\n".join(lines)}
    texts = summary_snippets(title, [out], [label], lines, site + link)
    return post(site, link, {name: text for name, text in fields.items() if text}, texts)
