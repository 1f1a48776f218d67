/** The tab for other languages: inputs to run on the site, and the verdict on what came back. */
import { testForm } from "archery";
import { asList, sum } from "./contest.ts";
import { copyButton } from "./copy.ts";
import { byId, fill, h } from "./dom.ts";
import { showReport } from "./report.ts";
import { inEachLocale, locale, say } from "./words.ts";

const MILLIS_OF_A_PAUSE_IN_TYPING = 400;

export function startOtherTab(): void {
  const pasted = byId<HTMLTextAreaElement>("pasted");
  const rows = testForm(locale, [], "").rows.map((input) => ({
    input,
    field: h("input", { autocomplete: "off", spellcheck: "false" }),
    status: h("td", { class: "status" }),
  }));

  function judge(): void {
    const typed = rows.map(({ field }) => field.value.normalize("NFKC"));
    const form = testForm(locale, typed, pasted.value.normalize("NFKC"));
    for (const [place, { status }] of rows.entries()) {
      const state = form.rows[place]?.status ?? "blank";
      fill(status, { "data-status": state }, state !== "blank" && say(`page.status.${state}`));
    }
    byId("other-problem").textContent = form.problem;
    showReport(byId("other-report"), form.report);
  }

  let timer = 0;
  byId("other").addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(judge, MILLIS_OF_A_PAUSE_IN_TYPING);
  });
  inEachLocale(() => {
    const lines = rows.map(({ input, field, status }) => {
      const values = [String(sum(input.hits)), asList(input.hits), input.expected];
      fill(field, {
        "aria-label": `${say("label.returned")}: ${values[0]}, ${values[1]}`,
        placeholder: say("label.returned"),
      });
      return h("tr", {}, ...values.map((value) => h("td", {}, copyButton(value))), h("td", {}, field), status);
    });
    byId("inputs").replaceChildren(...lines);
    judge();
  });
}
