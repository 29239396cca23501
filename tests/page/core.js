/** Importing this puts the real core, on CPython, in the place of the page's worker. */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { core, InputError } from "../../web/src/runtime/client.js";

const python = spawn(process.env.CARDCORE_PYTHON, ["-m", "tests.page.core"], {
  stdio: ["pipe", "pipe", "inherit"],
});
const waiting = [];
createInterface(python.stdout).on("line", (line) => waiting.shift()(JSON.parse(line)));
after(() => python.stdin.end());

core.run = async (route, fields, { signal } = {}) => {
  python.stdin.write(`${JSON.stringify({ ...fields, route })}\n`);
  const { result, error } = await new Promise((resolve) => waiting.push(resolve));
  signal?.throwIfAborted();
  if (error) throw new InputError(error);
  return result;
};

/** Waits until all that was asked has been answered. */
export async function settled() {
  do await setTimeout();
  while (waiting.length);
}
