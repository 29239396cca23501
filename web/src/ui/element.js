import { LitElement } from "lit";

/** A Lit element that renders into the page itself, so that the shared styles reach it. */
export class LightElement extends LitElement {
  /** @override */
  createRenderRoot() {
    return this;
  }

  /**
   * Sends a bubbling event.
   * @param {string} type
   * @param {unknown} [detail]
   */
  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

/**
 * For an element that a post uses. An embed's own script and its live part each have a copy.
 * @param {string} tag
 * @param {CustomElementConstructor} element
 */
export function defineOnce(tag, element) {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

/**
 * Resolves when every component in an element has drawn itself.
 * @param {Element} element
 */
export async function drawn(element) {
  if (element instanceof LitElement) await element.updateComplete;
  await Promise.all([...element.children].map(drawn));
}
