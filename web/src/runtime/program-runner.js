/**
 * A worker with no Python, which runs one compiled plan or holds one workspace.
 * See `wasm/worker_task.py` and `workspace/remote.py`, in `cardcore/compute/`.
 */

const PAGE_BYTES = 65_536;
const [RESERVE, WRITE, READ] = [0, 1, 2];

/**
 * The first message is the program. Each later one gets an answer from it.
 * @param {MessagePort} port
 */
export function runPrograms(port) {
  port.onmessage = ({ data }) => {
    const program = JSON.parse(new TextDecoder().decode(data));
    const run = program.sums ? planRunner(program) : workspace(program);
    port.onmessage = (next) => port.postMessage(run(next.data));
    port.postMessage(new Uint8Array());
  };
}

/**
 * A message is the memory for a run, and its answer is the sums.
 * @param {{module: string, callees: string[], lanes: number, sums: [number, number]}} program
 * @returns {(content: Uint8Array) => Uint8Array}
 */
function planRunner({ module, callees, lanes, sums }) {
  const memory = new WebAssembly.Memory({ initial: 0 });
  const kernels = callees.map((code) => instantiate(code, memory));
  const run = instantiate(module, memory, kernels);
  return (content) => {
    reserve(memory, content.length);
    const bytes = new Uint8Array(memory.buffer);
    bytes.set(content);
    run(0, lanes, lanes);
    return bytes.slice(...sums);
  };
}

/**
 * A message is a list of commands, and its answer is all that they read.
 * @param {{module: string}} program
 * @returns {(message: Uint8Array) => Uint8Array}
 */
function workspace({ module }) {
  const memory = new WebAssembly.Memory({ initial: 0 });
  const run = instantiate(module, memory);
  return (message) => {
    const view = new DataView(message.buffer, message.byteOffset);
    const reads = [];
    let at = 0;
    const word = () => {
      at += 4;
      return view.getUint32(at - 4, true);
    };
    while (at < message.length) {
      const command = word();
      const words = Array.from({ length: word() }, word);
      const [first = 0, size = 0] = words;
      if (command === RESERVE) reserve(memory, first);
      else if (command === READ) reads.push(new Uint8Array(memory.buffer, first, size).slice());
      else if (command === WRITE) {
        new Uint8Array(memory.buffer).set(message.subarray(at, at + size), first);
        at += size;
      } else run(...words);
    }
    const answer = new Uint8Array(reads.reduce((size, read) => size + read.length, 0));
    let end = 0;
    for (const read of reads) {
      answer.set(read, end);
      end += read.length;
    }
    return answer;
  };
}

/**
 * @param {string} code  A character for each byte.
 * @param {WebAssembly.Memory} memory
 * @param {Function[]} imports
 */
function instantiate(code, memory, imports = []) {
  const compiled = new WebAssembly.Module(Uint8Array.from(code, (byte) => byte.charCodeAt(0)));
  const env = { memory, ...Object.fromEntries(imports.entries()) };
  return /** @type {Function} */ (new WebAssembly.Instance(compiled, { env }).exports.run);
}

/**
 * @param {WebAssembly.Memory} memory
 * @param {number} size
 */
function reserve(memory, size) {
  memory.grow(Math.max(0, Math.ceil((size - memory.buffer.byteLength) / PAGE_BYTES)));
}
