/** Calls an export with each list of arguments on standard input. See `tests/javascript.py`. */
import { json } from "node:stream/consumers";

const [url, name] = process.argv.slice(2);
const exported = (await import(url))[name];

function answer(args) {
  try {
    return typeof exported === "function" ? exported(...args) : exported;
  } catch (error) {
    if (error.name !== "LinkError") throw error;
    return { refused: error.message };
  }
}

console.log(JSON.stringify((await json(process.stdin)).map(answer)));
