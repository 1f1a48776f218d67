import type { Locale } from "archery";
import type { Language } from "./workers/messages.ts";

/**
 * What the browser keeps, as JSON. The version is in the key, so that an older copy of the page cannot overwrite what a newer
 * one stored. A later version must still read this one.
 */
interface Stored {
  code?: string;
  language?: Language;
  /** Only once the person has chosen one. */
  locale?: Locale;
}

const KEY = "archery.v1";

export function load(): Stored {
  try {
    const { code, language, locale } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return {
      ...(typeof code === "string" && { code }),
      ...(["python", "javascript"].includes(language) && { language }),
      ...(["en", "ko"].includes(locale) && { locale }),
    };
  } catch {
    return {};
  }
}

/** Returns false if the browser refuses. */
export function save(change: Stored): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...load(), ...change }));
    return true;
  } catch {
    return false;
  }
}
