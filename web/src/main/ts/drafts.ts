/** The list of earlier code: that of other tabs and visits, and what a file or the sample has replaced. */
import { byId, h } from "./dom.ts";
import { earlierCode, forgetEarlierCode, type Work } from "./storage.ts";
import { inEachLocale, locale, say } from "./words.ts";

const list = byId<HTMLSelectElement>("drafts");
let listed: Work[] = [];

export function showDrafts(): void {
  listed = earlierCode();
  const options = listed.map(({ code, savedAt }) => {
    const time = new Date(savedAt).toLocaleString(locale, { dateStyle: "short", timeStyle: "short" });
    return `${savedAt ? time : say("page.drafts.first")} · ${code.trim().slice(0, 30)}`;
  });
  list.replaceChildren(
    ...[say("page.drafts"), ...options, say("page.drafts.forget")].map((text) => h("option", {}, text)),
  );
  list.hidden = listed.length === 0;
}

export function startDrafts(open: (draft: Work) => void): void {
  list.addEventListener("change", () => {
    const draft = listed[list.selectedIndex - 1];
    if (draft) open(draft);
    else if (confirm(say("page.drafts.confirm"))) forgetEarlierCode();
    showDrafts();
  });
  addEventListener("storage", showDrafts);
  inEachLocale(showDrafts);
}
