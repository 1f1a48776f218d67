/** The tab in which a contest is set up by hand. */
import { type Exploration, explore } from "archery";
import { type Contest, fromAddress, MOST_ARROWS, RINGS, sum, toAddress, worth } from "./contest.ts";
import { announce, copyButton } from "./copy.ts";
import { bringIntoView, button, byId, fill, h } from "./dom.ts";
import { taker, totals } from "./report.ts";
import { keepContest, keptContest } from "./storage.ts";
import { drawTarget } from "./target.ts";
import { inEachLocale, locale, say } from "./words.ts";

const ARCHERS = ["apeach", "ryan"] as const;
const EXAMPLE: Contest = { apeach: [2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0], ryan: [3, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0] };
const NO_ARROWS = RINGS.map(() => 0);

const target = byId<SVGElement>("target");
const { apeach = EXAMPLE.apeach, ryan = EXAMPLE.ryan } = fromAddress(keptContest());
let contest: Contest = { apeach, ryan };
/** The key of a message on the address that the contest came from. */
let problem: string | undefined;

const chosen = () => (byId<HTMLInputElement>("for-ryan").checked ? "ryan" : "apeach");

/** The fields are made once, so that they keep the focus. */
const rows = RINGS.map((ring) => ({
  fields: ARCHERS.map((archer) => {
    const field = h("input", { type: "number", min: 0, max: MOST_ARROWS, inputmode: "numeric" });
    field.addEventListener(
      "input",
      () => field.value && field.validity.valid && place(archer, ring, field.valueAsNumber),
    );
    field.addEventListener("blur", showCounts);
    return { archer, field };
  }),
  winner: h("td", {}),
  best: h("td", {}),
}));

function change(next: Contest, itsProblem?: string): void {
  problem = itsProblem;
  contest = next;
  history.replaceState(null, "", toAddress(contest));
  keepContest(toAddress(contest));
  show();
}

function place(archer: keyof Contest, ring: number, count: number): void {
  const counts = contest[archer].with(ring, count);
  if (sum(counts) <= MOST_ARROWS) {
    change({ ...contest, [archer]: counts });
  } else {
    announce(say("page.explore.too-many"));
    showCounts();
  }
}

function showCounts(): void {
  for (const [ring, { fields }] of rows.entries()) {
    for (const { archer, field } of fields) {
      fill(field, { "aria-label": say("page.explore.count", say(`label.${archer}`), worth(ring)) });
      field.value = String(contest[archer][ring]);
    }
  }
}

function show(): void {
  const found =
    sum(contest.apeach) > 0
      ? explore(locale, Int32Array.from(contest.apeach), Int32Array.from(contest.ryan))
      : undefined;
  byId("explore-problem").textContent = problem ? say(problem) : "";
  byId("clear").textContent = say("page.explore.clear", say(`label.${chosen()}`));
  drawTarget(target, contest, found);
  showCounts();
  for (const [ring, { winner, best }] of rows.entries()) {
    const decides = ring === found?.decidingRing;
    winner.parentElement?.classList.toggle("decides", decides);
    fill(winner, {}, found && taker(found.mine, ring), decides && h("span", { class: "mark" }, say("page.decides")));
    fill(best, {}, found && String(found.ranking[0]?.board.shots[ring]));
  }
  fill(
    byId("score"),
    {},
    found && h("strong", {}, ...totals(found.mine), `: ${found.mine.result}`),
    found ? found.judgement : say("page.explore.none"),
  );
  fill(byId("answer"), {}, found && `${say("label.expected")}: `, found && copyButton(found.answer));
  byId("ranking").replaceChildren(...(found?.ranking ?? []).map(rank));
}

function rank({ board, reason, decidingRing }: Exploration["ranking"][number], place: number): HTMLElement {
  const tryIt = () => {
    change({ ...contest, ryan: board.shots });
    byId("ranking").querySelectorAll("button")[place]?.focus({ preventScroll: true });
    bringIntoView(byId("scene"));
  };
  const counts = board.shots.flatMap((count, ring) => [
    ring > 0 && ",",
    ring === decidingRing ? h("mark", {}, String(count)) : String(count),
  ]);
  return h(
    "li",
    {},
    h("code", {}, "[", ...counts, "]"),
    h("span", {}, board.result),
    button({}, say("page.explore.try"), tryIt),
    reason !== "" && h("p", { class: "quiet" }, reason),
  );
}

/** Shows the contest that the address holds. */
export function followAddress(): void {
  const { isDamaged, ...held } = fromAddress(location.hash);
  if (held.apeach || held.ryan) {
    change({ apeach: NO_ARROWS, ryan: NO_ARROWS, ...held }, isDamaged ? "page.explore.bad-part" : undefined);
  } else {
    change(isDamaged ? EXAMPLE : contest, isDamaged ? "page.explore.bad-address" : undefined);
  }
}

export function startExploreTab(): void {
  byId("archers").addEventListener("change", show);
  target.addEventListener("click", (event) => {
    const { ring, archer } = (event.target as SVGElement).dataset as { ring?: string; archer?: keyof Contest };
    const whose = archer ?? chosen();
    if (ring) place(whose, Number(ring), (contest[whose][Number(ring)] ?? 0) + (archer ? -1 : 1));
  });
  byId("clear").addEventListener("click", () => change({ ...contest, [chosen()]: NO_ARROWS }));
  const lines = rows.map(({ fields, winner, best }, ring) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, String(worth(ring))),
      ...fields.map(({ field }) => h("td", {}, field)),
      winner,
      best,
    ),
  );
  byId("counts").replaceChildren(...lines);
  inEachLocale(show);
}
