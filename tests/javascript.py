"""Calls the page's modules under Node, as to hold the link's against their Python twins."""

import json
import subprocess
from collections.abc import Iterable, Sequence
from functools import cache
from subprocess import PIPE
from typing import Any

from cardcore.bridge import replies
from web.tooling.runtime.rehearse import page_data
from web.tooling.tools import WEB

CALLER = """
import { readFileSync } from "node:fs";
const [path, name] = process.argv.slice(1);
const module = await import(path);
const answers = JSON.parse(readFileSync(0, "utf8")).map((args) => {
  try {
    return module[name](...args);
  } catch (error) {
    if (error.name !== "LinkError") throw error;
    return { refused: error.message };
  }
});
console.log(JSON.stringify(answers));
"""

# In place of the worker: a request is a line of output, and its reply is a line of input.
# Styles load as empty modules.
PAGE = """
import { createInterface } from "node:readline";
import { register } from "node:module";
const hook = (url, context, next) =>
  url.endsWith(".css") ? { format: "module", source: "", shortCircuit: true } : next(url, context);
register(`data:text/javascript,export const load = ${encodeURIComponent(hook)}`);
globalThis.window = globalThis;
const { core, InputError } = await load("runtime/client.js");
const waiting = [];
createInterface(process.stdin).on("line", (line) => waiting.shift()(JSON.parse(line)));
core.run = async (route, fields, { signal } = {}) => {
  console.log(JSON.stringify({ ...fields, route }));
  const { result, error } = await new Promise((resolve) => waiting.push(resolve));
  signal?.throwIfAborted();
  if (error) throw new InputError(error);
  return result;
};
const settled = async () => {
  do await new Promise((resolve) => setTimeout(resolve));
  while (waiting.length);
};
const seen = [];
"""


def module_url(module: str) -> str:
    return (WEB / "src" / module).as_uri()


def output_of(program: str) -> Any:
    """The JSON that a module's source prints."""
    return json.loads(subprocess.check_output(["node", "--input-type=module", "-e", program]))


def call_each(module: str, function: str, calls: Iterable[Sequence[Any]]) -> list[Any]:
    """What the function returns for each list of arguments, or `{"refused": message}`."""
    command = ["node", "--input-type=module", "-e", CALLER, module_url(module)]
    text = subprocess.check_output([*command, function], input=json.dumps(list(calls)).encode())
    answers: list[Any] = json.loads(text)
    return answers


def seen_on_page(script: str, **constants: Any) -> list[Any]:
    """What a script pushes on `seen`, as it drives the page's state with this core to ask.

    It can `load` a module of the page, and wait until all that was asked is `settled`.
    """
    constants |= {f"BUILT_{name.upper()}": data for name, data in _built().items()}
    given = f"Object.assign(globalThis, {json.dumps(constants)});"
    load = f'const load = (module) => import("{module_url("")}/" + module);'
    end = "process.stdout.write(JSON.stringify({ seen }) + '\\n', () => process.exit());"
    command = ["node", "--input-type=module", "-e", "\n".join([given, load, PAGE, script, end])]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8") as node:
        for line in node.stdout:
            if "route" not in (message := json.loads(line)):
                return message["seen"]
            *_, reply = replies(line)
            print(reply, file=node.stdin, flush=True)
    raise AssertionError("The script failed")


_built = cache(page_data)
