"""`Latest`, the page's one "latest request wins", under Node."""

from tests.javascript import module_url, output_of

OPENING = f"""
import {{ Latest }} from "{module_url("runtime/latest.js")}";
const latest = new Latest(() => {{}});
const runs = [];
const work = (run) => new Promise((resolve, reject) => runs.push({{ ...run, resolve, reject }}));
const seen = [];
const look = async () => {{
  await new Promise((resolve) => setTimeout(resolve));
  const state = latest.isPending ? "pending" : latest.isCurrent ? "current" : "stale";
  seen.push([latest.answer, state, latest.error?.message ?? null]);
}};
"""


def seen_by(script):
    return output_of(f"{OPENING}{script}; console.log(JSON.stringify(seen));")


def test_the_last_answer_stays_until_the_latest_request_is_answered():
    script = """
    latest.follow("a", work); runs[0].resolve("A"); await look();
    latest.follow("b", work); latest.follow("c", work); runs[1].resolve("B"); await look();
    runs[2].reject(new Error("no")); await look();
    latest.retry(); runs[3].resolve("C"); await look();
    seen.push(runs.map(({ signal }) => signal.aborted));
    """
    assert seen_by(script) == [
        ["A", "current", None],
        ["A", "pending", None],
        ["A", "stale", "no"],
        ["C", "current", None],
        [True, True, True, False],
    ]


def test_the_same_request_is_made_once_until_it_is_withdrawn():
    script = """
    latest.follow({ a: 1 }, work); latest.follow({ a: 1 }, work); seen.push(runs.length);
    latest.cancel(); runs[0].resolve("late"); await look();
    latest.follow({ a: 1 }, work); seen.push(runs.length);
    """
    assert seen_by(script) == [1, [None, "stale", None], 2]
