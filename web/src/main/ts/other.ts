/** The tab for other languages: inputs to run on the site, and the verdict on what came back. */
import { testForm, withoutOutdated } from "archery";
import { asList, sum } from "./contest.ts";
import { copyButton } from "./copy.ts";
import { bringIntoView, button, byId, fill, h } from "./dom.ts";
import { showReport } from "./report.ts";
import { earlierAnswers, hasAnswers, save, setAside, type Work, work } from "./storage.ts";
import { inEachLocale, locale, say } from "./words.ts";

const MILLIS_OF_A_PAUSE_IN_TYPING = 400;
const HEADINGS = ["n", "info", "return"];

export function startOtherTab(): void {
  const pasted = byId<HTMLTextAreaElement>("pasted");
  const report = byId("other-report");
  const rows = testForm(locale, [], "").rows.map((input) => ({
    input,
    field: h("input", { autocomplete: "off", spellcheck: "false" }),
    status: h("td", { class: "status" }),
  }));

  /** What this tab last cleared or replaced, though another may have newer answers. */
  let cleared: Work | undefined;

  function showAnswers(answers: Pick<Work, "typed" | "pasted">): void {
    pasted.value = answers.pasted;
    for (const { input, field } of rows) field.value = answers.typed[input.hits.join()] ?? "";
  }

  function showButtons(): void {
    byId("other-restore").hidden = !cleared && (hasAnswers(work) || !earlierAnswers());
  }

  function judge(): void {
    const typed = rows.map(({ field }) => field.value.normalize("NFKC"));
    const form = testForm(locale, typed, pasted.value.normalize("NFKC"));
    for (const [place, { field, status }] of rows.entries()) {
      const state = form.rows[place]?.status ?? "blank";
      const label = state !== "blank" && say(`page.status.${state}`);
      const toReport = () =>
        button({ class: "why", title: say("page.other.show") }, `${label} ↓`, () => report.scrollIntoView());
      fill(status, { "data-status": state }, state === "wrong" ? toReport() : label);
      field.placeholder = say(state === "blank" ? "label.returned" : "page.other.pasted");
    }
    byId("other-problem").textContent = form.problem;
    showReport(report, form.report);
  }

  let timer = 0;
  function changed(isPasted: boolean): void {
    const typed = Object.fromEntries(rows.map(({ input, field }) => [input.hits.join(), field.value]));
    byId("other-unsaved").hidden = save({ typed, pasted: pasted.value, answeredAt: Date.now() });
    showButtons();
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      judge();
      // Scrolling would take a field away from whoever is typing in it, so then a button leads to the report.
      if (isPasted) bringIntoView(report);
    }, MILLIS_OF_A_PAUSE_IN_TYPING);
  }

  function replaceAnswers(next: Pick<Work, "typed" | "pasted">): void {
    cleared = hasAnswers(work) ? work : undefined;
    setAside();
    showAnswers(next);
    changed(false);
  }

  byId("inputs").addEventListener("input", () => changed(false));
  // What is pasted is newer than what was typed for the same inputs, but an edit elsewhere in the text is not.
  const statesIn = (text: string) => testForm(locale, [], text.normalize("NFKC")).rows.map(({ status }) => status);
  const clearTyped = (text: string, before: string) => {
    const [states, earlier] = [statesIn(text), statesIn(before)];
    for (const [place, { field }] of rows.entries()) {
      if (states[place] !== "blank" && states[place] !== earlier[place]) field.value = "";
    }
  };
  pasted.addEventListener("paste", (event) => clearTyped(event.clipboardData?.getData("text") ?? "", ""));
  /** The part of the text that the current edit leaves alone. All else is new, even if it was there before. */
  let untouched = "";
  pasted.addEventListener("beforeinput", () => {
    untouched = pasted.value.slice(0, pasted.selectionStart) + pasted.value.slice(pasted.selectionEnd);
  });
  pasted.addEventListener("input", () => {
    const latest = withoutOutdated(pasted.value.normalize("NFKC"), untouched.normalize("NFKC"));
    if (latest !== pasted.value.normalize("NFKC")) pasted.value = latest;
    clearTyped(pasted.value, work.pasted);
    changed(true);
  });
  byId("other-clear").addEventListener("click", () => {
    if (hasAnswers(work)) replaceAnswers({ typed: {}, pasted: "" });
  });
  byId("other-restore").addEventListener("click", () => replaceAnswers(cleared ?? earlierAnswers() ?? work));
  showAnswers(work);
  showButtons();
  inEachLocale(() => {
    const lines = rows.map(({ input, field, status }) => {
      const values = [String(sum(input.hits)), asList(input.hits), input.expected];
      field.ariaLabel = `${say("label.returned")}: ${values[0]}, ${values[1]}`;
      // A narrow screen has no row of headings, and shows these in its place.
      const cells = values.map((value, column) =>
        h("td", { "data-heading": HEADINGS[column] ?? "" }, copyButton(value)),
      );
      return h("tr", {}, ...cells, h("td", { "data-heading": say("label.returned") }, field), status);
    });
    byId("inputs").replaceChildren(...lines);
    judge();
  });
}
