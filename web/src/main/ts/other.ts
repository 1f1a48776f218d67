/** The tab for other languages: inputs to run on the site, and the verdict on what came back. */
import { testForm } from "archery";
import { asList, sum } from "./contest.ts";
import { copyButton } from "./copy.ts";
import { bringIntoView, byId, fill, h } from "./dom.ts";
import { showReport } from "./report.ts";
import { save, work } from "./storage.ts";
import { inEachLocale, locale, say } from "./words.ts";

const MILLIS_OF_A_PAUSE_IN_TYPING = 400;

export function startOtherTab(): void {
  const pasted = byId<HTMLTextAreaElement>("pasted");
  const report = byId("other-report");
  const rows = testForm(locale, [], "").rows.map((input) => ({
    input,
    field: h("input", { autocomplete: "off", spellcheck: "false", value: work.typed[input.hits.join()] ?? "" }),
    status: h("td", { class: "status" }),
  }));
  pasted.value = work.pasted;

  function judge(): void {
    const typed = rows.map(({ field }) => field.value.normalize("NFKC"));
    const form = testForm(locale, typed, pasted.value.normalize("NFKC"));
    for (const [place, { field, status }] of rows.entries()) {
      const state = form.rows[place]?.status ?? "blank";
      fill(status, { "data-status": state }, state !== "blank" && say(`page.status.${state}`));
      field.placeholder = say(state === "blank" ? "label.returned" : "page.other.pasted");
    }
    byId("other-problem").textContent = form.problem;
    showReport(report, form.report);
    byId("to-report").hidden = form.report?.label !== "wrong";
  }

  let timer = 0;
  function changed(isPasted: boolean): void {
    const typed = Object.fromEntries(rows.map(({ input, field }) => [input.hits.join(), field.value]));
    byId("other-unsaved").hidden = save({ typed, pasted: pasted.value, answeredAt: Date.now() });
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      judge();
      // Scrolling would take a field away from whoever is typing in it, so then a button leads to the report.
      if (isPasted) bringIntoView(report);
    }, MILLIS_OF_A_PAUSE_IN_TYPING);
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
  pasted.addEventListener("input", () => {
    clearTyped(pasted.value, work.pasted);
    changed(true);
  });
  byId("other-clear").addEventListener("click", () => {
    for (const field of [pasted, ...rows.map((row) => row.field)]) field.value = "";
    changed(false);
  });
  byId("to-report").addEventListener("click", () => report.scrollIntoView());
  inEachLocale(() => {
    const lines = rows.map(({ input, field, status }) => {
      const values = [String(sum(input.hits)), asList(input.hits), input.expected];
      field.ariaLabel = `${say("label.returned")}: ${values[0]}, ${values[1]}`;
      return h("tr", {}, ...values.map((value) => h("td", {}, copyButton(value))), h("td", {}, field), status);
    });
    byId("inputs").replaceChildren(...lines);
    judge();
  });
}
