/** The list of earlier code: that of other tabs and visits, and what has been replaced as a whole. */
import { button, byId, h } from "./dom.ts";
import { earlierCode, forgetEarlierCode, type Work, work } from "./storage.ts";
import { inEachLocale, locale, say } from "./words.ts";

const drafts = byId<HTMLDetailsElement>("drafts");
let open = (_: Work) => {};

/** All solutions begin alike, so each is known by a line that the code in the editor lacks. */
function entry(draft: Work): HTMLElement {
  const lines = draft.code.trim().split("\n");
  const own = lines.find((line) => !work.code.includes(line.trim())) ?? lines[0];
  const time = draft.savedAt ? new Date(draft.savedAt).toLocaleString(locale) : say("page.drafts.first");
  const label = `${time}, ${say("page.drafts.lines", lines.length)}`;
  return h(
    "li",
    {},
    button({}, label, () => open(draft)),
    " ",
    h("code", {}, own?.trim().slice(0, 60)),
  );
}

export function showDrafts(): void {
  const earlier = earlierCode();
  drafts.hidden = earlier.length === 0;
  byId("draft-list").replaceChildren(...earlier.map(entry));
}

export function startDrafts(onOpen: (draft: Work) => void): void {
  open = onOpen;
  byId("forget").addEventListener("click", () => {
    if (confirm(say("page.drafts.confirm"))) forgetEarlierCode();
    showDrafts();
  });
  addEventListener("storage", showDrafts);
  inEachLocale(showDrafts);
}
