/** An embed's `<iframe>`. A frame cannot ask its host for room, so its height is measured here. */

/** Text is tallest in a narrow frame, and a grid in a wide one. */
const WIDTHS = [320, 400, 465, 530, 720];
/** The reader's system font may be wider than the writer's, and wrap onto more lines. */
const SPARE = 32;
/** Room for the live calculator with two seats and its deck. */
const MIN_HEIGHT = 448;

/**
 * The height that shows all of an embed at any width from 320 px. It is loaded in a hidden frame.
 * @param {string} address
 * @param {AbortSignal} signal
 */
export async function measureFrame(address, signal) {
  const frame = Object.assign(document.createElement("iframe"), {
    src: address,
    className: "offstage",
  });
  try {
    await new Promise((loaded) => {
      frame.onload = loaded;
      document.body.append(frame);
    });
    // Defined in app/embed/fit.js.
    const { tallestHeight } = /** @type {Window & {tallestHeight: () => Promise<number>}} */ (
      frame.contentWindow
    );
    let height = MIN_HEIGHT;
    for (const width of WIDTHS) {
      signal.throwIfAborted();
      frame.style.width = `${width}px`;
      height = Math.max(height, (await tallestHeight()) + SPARE);
    }
    return height;
  } finally {
    frame.remove();
  }
}

/**
 * @param {{address: string, title: string, height: number}} frame
 * @param {string} script  The address of the sizing script, if it is wanted.
 */
export function frameCode({ address, title, height }, script) {
  const attributes = {
    src: address,
    title,
    width: "100%",
    height: String(height),
    style: "border:0;border-radius:14px;max-width:720px",
    loading: "lazy",
    allow: "clipboard-write",
  };
  const written = Object.entries(attributes).map(([name, text]) => `${name}="${escapeHtml(text)}"`);
  const frame = `<iframe ${written.join(" ")}></iframe>`;
  return script ? `${frame}\n<script async src="${escapeHtml(script)}"></script>` : frame;
}

/**
 * Square brackets too, since blog engines run `[shortcodes]` wherever they find them.
 * @param {string} text
 */
function escapeHtml(text) {
  return text.replace(/[&<>"[\]]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
