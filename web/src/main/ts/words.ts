import { type Locale, say as sayIn } from "archery";
import { chosenLocale, saveLocale } from "./storage.ts";

const listeners: (() => void)[] = [];

export let locale: Locale = chosenLocale() ?? (/^ko\b/i.test(navigator.language) ? "ko" : "en");

/** Takes a key of the judge's messages. */
export function say(key: string, ...blanks: (string | number)[]): string {
  return sayIn(
    locale,
    key,
    blanks.map((blank) => blank.toLocaleString("en")),
  );
}

/** Calls a function now, and whenever the language changes. */
export function inEachLocale(render: () => void): void {
  listeners.push(render);
  render();
}

export function switchLocale(): void {
  locale = locale === "ko" ? "en" : "ko";
  saveLocale(locale);
  for (const render of listeners) render();
}
