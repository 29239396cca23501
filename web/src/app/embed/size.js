/** The optional script for a host's page, which sizes this site's embeds to their content. */
import { ASK_HEIGHT, HEIGHT } from "./messages.js";

const MIN_HEIGHT = 120;
const MAX_HEIGHT = 4000;
const site = new URL("./", /** @type {HTMLScriptElement} */ (document.currentScript).src);

function ownFrames() {
  return [...document.querySelectorAll("iframe")].filter(({ src }) => src.startsWith(site.href));
}

addEventListener("message", ({ source, origin, data }) => {
  if (data?.type !== HEIGHT || !Number.isFinite(data.height)) return;
  const frame = ownFrames().find(({ contentWindow }) => contentWindow === source);
  // A sandboxed frame has no origin.
  const isOurs = origin === site.origin || (origin === "null" && frame?.hasAttribute("sandbox"));
  if (!frame || !isOurs) return;
  frame.style.boxSizing = "content-box";
  frame.style.height = `${Math.min(Math.max(data.height, MIN_HEIGHT), MAX_HEIGHT)}px`;
});

// Those that loaded before this script have already spoken.
for (const frame of ownFrames()) frame.contentWindow?.postMessage(ASK_HEIGHT, "*");
