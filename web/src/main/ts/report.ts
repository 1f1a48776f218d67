/** Shows a verdict: its conclusion, then the hints, each fault with both placements, and the notes. */
import type { Board, Fault, Remark, Report } from "archery";
import { asList, RINGS, sum, toAddress, worth } from "./contest.ts";
import { copyButton } from "./copy.ts";
import { fill, h } from "./dom.ts";
import { say } from "./words.ts";

export function showReport(place: HTMLElement, report: Report | undefined): void {
  fill(
    place,
    { "data-verdict": report?.label ?? "" },
    Boolean(report?.conclusion) && h("p", { class: "conclusion" }, report?.conclusion),
    ...(report?.hints ?? []).map((hint) => remark("hint", hint)),
    ...(report?.notes ?? []).map((note) => remark("note", note)),
    ...(report?.faults ?? []).map(fault),
    Boolean(report?.tool) && h("p", { class: "quiet" }, report?.tool),
  );
}

function remark(type: "hint" | "note", { kind, text }: Remark): HTMLElement {
  const lines = text
    .split(/\n */)
    .map((line) => h("span", { class: line.startsWith("- ") ? "item" : "" }, line.replace(/^- /, "")));
  return h("p", { class: type, "data-kind": kind }, h("strong", {}, say(`label.${type}`)), ...lines);
}

function fault(found: Fault): HTMLElement {
  const [n, info] = [String(sum(found.hits)), asList(found.hits)];
  const entry = (label: string, ...values: (Node | string)[]) => [
    h("dt", {}, say(`label.${label}`)),
    h("dd", {}, ...values),
  ];
  return h(
    "article",
    { class: "fault card", "data-kind": found.kind },
    h("h2", {}, h("span", { class: found.doubt ? "badge" : "badge bad" }, found.name), " ", found.cause),
    found.doubt !== undefined && remark("note", { kind: "doubt", text: found.doubt }),
    h(
      "dl",
      {},
      ...entry("input", "n = ", copyButton(n), " info = ", copyButton(info)),
      ...entry("expected", copyButton(found.expected)),
      ...(found.returned === undefined ? [] : entry("returned", h("code", {}, found.returned))),
    ),
    found.returned !== undefined && sideBySide(found),
    found.printed !== "" && h("div", {}, h("h3", {}, say("label.printed")), h("pre", { tabindex: 0 }, found.printed)),
    h(
      "p",
      { class: "actions" },
      copyButton(`${n}, ${info}, ${found.expected}`, say("page.copy-case")),
      h(
        "a",
        { class: "button", href: toAddress({ apeach: found.hits, ryan: found.got?.shots ?? [] }) },
        say("page.open-in-explore"),
      ),
    ),
  );
}

function sideBySide({ hits, wins, best, got, decidingRing }: Fault): HTMLElement {
  const boards = got ? [best, got] : [best];
  const titles = ["ring", "apeach", wins ? "expected" : "no-win", ...(got ? ["returned"] : [])];
  const row = (ring: number) => {
    const mark = ring === decidingRing ? "decides" : got && got.shots[ring] !== best.shots[ring] ? "differs" : "";
    return h(
      "tr",
      { class: mark },
      h("th", { scope: "row" }, String(worth(ring))),
      h("td", {}, String(hits[ring])),
      ...boards.map((board) => h("td", {}, String(board.shots[ring]), taker(board, ring))),
      h("td", { class: "mark" }, mark && `◂ ${say(`page.${mark}`)}`),
    );
  };
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, say(`label.${title}`))), h("td", {})),
    ),
    h("tbody", {}, ...RINGS.map(row)),
    h(
      "tfoot",
      {},
      h("tr", {}, h("td", { colspan: 2 }), ...boards.map((board) => h("td", {}, ...totals(board))), h("td", {})),
    ),
  );
}

/** A line may break between the two archers' totals, but not inside one. */
export function totals(board: Board): (HTMLElement | string)[] {
  return board.totals.split(/(?<=,)( )/).map((part) => (part === " " ? part : h("span", { class: "score" }, part)));
}

export function taker(board: Board, ring: number): HTMLElement {
  return h("span", { class: `taker ${board.winners[ring]?.toLowerCase()}` }, board.takers[ring]);
}
