import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeSorted, sortAsNode } from "../../main/ts/workers/sort.ts";

/** Later versions of V8 may merge runs in another order, which shows only where there are over two. */
const LONGEST = Number.parseInt(process.versions.node, 10) <= 24 ? 2_000 : 126;

let seed = 2022;
function random(limit: number): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % limit;
}

for (const compare of [
  (a: number, b: number) => Math.floor(a) - Math.floor(b),
  (a: number, b: number) => a < b,
  (a: number, b: number) => (Math.floor(a) < Math.floor(b) ? 1 : -1),
  (a: number, b: number) => (a < b ? -1 : undefined),
  (a: number, b: number) => (Math.floor(a + 2 * b) % 9) - 1,
  (a: number, b: number) => (Math.floor(a + b) % 50 ? a - b : b - a),
]) {
  test(`the sort makes the comparisons that Node.js makes with ${compare}`, () => {
    for (let round = 0; round < 300; round++) {
      const [length, range, slope] = [random(round % 2 ? 70 : LONGEST), 2 + random(200), random(3) * random(3)];
      const items = Array.from({ length }, (_, place) => random(range) + slope * (place % 150) + place / length);
      const [ours, nodes] = [sortAsNode, Function.call.bind(Array.prototype.sort)].map((sort) => {
        const asked: unknown[] = [];
        const sorted = sort([...items], (a: unknown, b: unknown) => {
          asked.push(a, b);
          return compare(a as number, b as number) as number;
        });
        return `${sorted} ${asked}`;
      });
      assert.ok(ours === nodes, `round ${round}, with ${length} items`);
      const order = compare as (a: unknown, b: unknown) => number;
      assert.ok(`${mergeSorted(items, order)}` === `${Float64Array.from(items).sort(order)}`, `typed, round ${round}`);
    }
  });
}
