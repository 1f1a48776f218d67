import { startCheckTab } from "./check.ts";
import { byId } from "./dom.ts";
import { followAddress, startExploreTab } from "./explore.ts";
import { startOtherTab } from "./other.ts";
import { inEachLocale, locale, say, switchLocale } from "./words.ts";

const TABS = ["check", "other", "explore"];
/** A tab is made when it is first shown, so that the page opens sooner. */
const unstarted = new Map([
  ["other", startOtherTab],
  ["explore", startExploreTab],
]);

function showTab(): void {
  const { hash } = location;
  // An address with a contest in it is for exploring, even if its start is damaged.
  const current = /info=|mine=/.test(hash) ? "explore" : (TABS.find((tab) => hash.startsWith(`#${tab}`)) ?? "check");
  for (const tab of TABS) {
    // A browser would scroll to an element that had the tab's own name.
    byId(`${tab}-tab`).hidden = tab !== current;
    byId(`to-${tab}`).ariaCurrent = tab === current ? "page" : null;
  }
  unstarted.get(current)?.();
  unstarted.delete(current);
  if (current === "explore") followAddress();
}

inEachLocale(() => {
  document.documentElement.lang = locale;
  byId("switch").lang = locale === "ko" ? "en" : "ko";
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]"))
    element.textContent = say(element.dataset.say ?? "");
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]"))
    element.ariaLabel = say(element.dataset.label ?? "");
});
byId("switch").addEventListener("click", switchLocale);
startCheckTab();
addEventListener("hashchange", () => {
  showTab();
  scrollTo(0, 0);
});
showTab();
