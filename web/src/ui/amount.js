/** Chips and money as text. `amount_text` in cardcore/notation/amounts.py writes the same. */

/**
 * To two decimals, or to two figures where it is less than 0.01: `$1,250`, `-1.14 bb`.
 * @param {number} value
 */
export function amount(value, unit = "") {
  const size = Math.abs(value);
  const digits = size > 0 && size < 0.01 ? 1 - Math.floor(Math.log10(size)) : 2;
  const [whole, decimals] = size.toFixed(Math.min(digits, 100)).split(".");
  const number = whole.replace(/\B(?=(\d{3})+$)/g, ",") + (decimals === "00" ? "" : `.${decimals}`);
  const gap = unit === "%" ? "" : " ";
  const text = /^\p{Sc}?$/u.test(unit) ? unit + number : number + gap + unit;
  return value < 0 ? `-${text}` : text;
}

/**
 * A gain or a loss, with its sign and any margin: `+0.89`, `−$12 ±$0.27`.
 * @param {number} value
 */
export function gain(value, unit = "", margin = 0) {
  const sign = value > 0 ? "+" : value < 0 ? "−" : "";
  return sign + amount(Math.abs(value), unit) + (margin ? ` ±${amount(margin, unit)}` : "");
}
