import assert from "node:assert/strict";
import { test } from "node:test";
import { Brush } from "../../../web/src/features/range/brush.js";

test("a stroke erases only if it starts on its own weight", () => {
  const [brush, weights, painted] = [new Brush(), { AsAh: 10000, KsKh: 5000 }, []];
  const canvas = { weightOf: (combo) => weights[combo], paint: (...all) => painted.push(all) };
  brush.stroke(canvas, [["AsAh", "AsAd"]]);
  brush.stroke(canvas, [["KsKh"]], false);
  brush.stroke(canvas, [["KsKh"], ["AsAh"]]);
  assert.deepEqual(painted, [
    [["AsAh"], 0, "stroke-1"],
    [["KsKh"], 0, "stroke-1"],
    [["KsKh", "AsAh"], 10000, "stroke-2"],
  ]);
});
