/** A worker with no Python, which runs one compiled plan. See `cardcore/compute/wasm/worker_task.py`. */

const PAGE_BYTES = 65_536;

/**
 * The first message is the program. Each later one is the memory for a run, and gets its sums.
 * @param {MessagePort} port
 */
export function runPrograms(port) {
  port.onmessage = ({ data }) => {
    const run = runner(JSON.parse(new TextDecoder().decode(data)));
    port.onmessage = (next) => port.postMessage(run(next.data));
    port.postMessage(new Uint8Array());
  };
}

/**
 * @param {{module: string, callees: string[], lanes: number, sums: [number, number]}} program
 * @returns {(content: Uint8Array) => Uint8Array}
 */
function runner({ module, callees, lanes, sums }) {
  const memory = new WebAssembly.Memory({ initial: 0 });
  /** @type {(code: string, imports?: Function[]) => Function} */
  const instantiate = (code, imports = []) => {
    const compiled = new WebAssembly.Module(Uint8Array.from(code, (byte) => byte.charCodeAt(0)));
    const env = { memory, ...Object.fromEntries(imports.entries()) };
    return /** @type {Function} */ (new WebAssembly.Instance(compiled, { env }).exports.run);
  };
  const kernels = callees.map((code) => instantiate(code));
  const run = instantiate(module, kernels);
  return (content) => {
    memory.grow(Math.max(0, Math.ceil((content.length - memory.buffer.byteLength) / PAGE_BYTES)));
    const bytes = new Uint8Array(memory.buffer);
    bytes.set(content);
    run(0, lanes, lanes);
    return bytes.slice(...sums);
  };
}
