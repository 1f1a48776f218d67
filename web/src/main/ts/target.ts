/** Draws the target. Apeach's arrows are discs on its left, and Ryan's are diamonds on its right. */
import type { Exploration } from "archery";
import { type Contest, RINGS, worth } from "./contest.ts";
import { fill } from "./dom.ts";

const RING_WIDTH = 20;
const BULLSEYE = 44;
const ARROW_SPACING = 17;

function svg(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);
}

const outerRadius = (ring: number) => BULLSEYE + RING_WIDTH * ring;

function arrow(archer: keyof Contest, ring: number, place: number, count: number): SVGElement {
  const radius = outerRadius(ring) - RING_WIDTH / 2;
  const step = Math.min(ARROW_SPACING / radius, (0.8 * Math.PI) / count);
  const angle = (archer === "apeach" ? Math.PI : 0) + step * (place - (count - 1) / 2);
  const attributes = {
    class: `arrow ${archer}`,
    "data-ring": ring,
    "data-archer": archer,
    transform: `translate(${radius * Math.cos(angle)} ${radius * Math.sin(angle)})`,
  };
  return archer === "apeach"
    ? svg("circle", { ...attributes, r: 8 })
    : svg("path", { ...attributes, d: "M-10 0 0-10 10 0 0 10z" });
}

/** Each ring and arrow has a `data-ring`, and each arrow a `data-archer`. */
export function drawTarget(target: SVGElement, contest: Contest, found: Exploration | undefined): void {
  const size = outerRadius(RINGS.length - 1) + 1;
  const rings = RINGS.map((ring) =>
    svg("circle", {
      class: `ring ${found?.mine.winners[ring]?.toLowerCase() ?? "nobody"}${ring === found?.decidingRing ? " deciding" : ""}`,
      "data-ring": ring,
      r: outerRadius(ring),
    }),
  );
  const values = RINGS.map((ring) =>
    svg("text", { y: ring && RING_WIDTH / 2 - outerRadius(ring) }, String(worth(ring))),
  );
  const arrows = (["apeach", "ryan"] as const).flatMap((archer) =>
    contest[archer].flatMap((count, ring) =>
      Array.from({ length: count }, (_, place) => arrow(archer, ring, place, count)),
    ),
  );
  fill(target, { viewBox: `${-size} ${-size} ${2 * size} ${2 * size}` }, ...rings.reverse(), ...values, ...arrows);
}
