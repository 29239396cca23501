import assert from "node:assert/strict";
import { test } from "node:test";
import { heatScale } from "../../../web/src/ui/grid/heat.js";

test("the key reaches 100% when a card makes the pot certain", () => {
  for (let wins = 0; wins <= 44; wins++) {
    assert.equal(
      heatScale([wins / 44, 1])
        .key("Equity")
        .values.at(-1),
      100,
    );
  }
});
