/** The panels of the Equity tool. Each is a folder here, whose `index.js` describes it. */
import { decide } from "./decide/index.js";
import { details } from "./details/index.js";
import { flops } from "./flops/index.js";
import { hand } from "./hand/index.js";
import { outs } from "./outs/index.js";
import { range } from "./range/index.js";
import { solve } from "./solve/index.js";

/** In the order of their tabs. */
export const PANELS = [hand, range, outs, flops, decide, solve, details];
