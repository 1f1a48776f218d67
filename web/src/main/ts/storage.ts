/**
 * What the browser keeps. Each tab has its own work, and saves it under a key that no other tab writes to. `web.md` has the
 * formats.
 */
import type { Locale } from "archery";
import type { Language } from "./workers/messages.ts";

export interface Work {
  code: string;
  language: Language;
  /** What was typed under "Other languages", by the input's hits. */
  typed: Record<string, string>;
  pasted: string;
  /** When `typed` or `pasted` last changed. */
  answeredAt: number;
  /** It is 0 for the code of version 1. */
  savedAt: number;
}

const VERSION_1 = "archery.v1";
const OF_THIS_TAB = "archery.v2";
const DRAFT = "archery.v2.";
const MOST_DRAFTS = 20;

/** Returns nothing if the browser refuses. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function read(storage: () => Storage, key: string): Record<string, unknown> | undefined {
  return attempt(() => JSON.parse(storage().getItem(key) ?? "")) ?? undefined;
}

function asWork({ code, language, typed, pasted, answeredAt, savedAt }: Record<string, unknown> = {}): Work {
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  return {
    code: text(code),
    language: language === "javascript" ? language : "python",
    typed: Object.fromEntries(Object.entries(typed ?? {}).map(([input, answer]) => [input, text(answer)])),
    pasted: text(pasted),
    answeredAt: Number(answeredAt) || 0,
    savedAt: Number(savedAt) || 0,
  };
}

/** Returns the newest first. */
function drafts(): (Work & { key: string })[] {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key === VERSION_1 || key.startsWith(DRAFT))
    .map((key) => ({ ...asWork(read(() => localStorage, key)), key }))
    .sort((one, other) => other.savedAt - one.savedAt);
}

const withDistinctCode = <T extends Work>(all: T[]) =>
  all.filter(({ code }, place) => all.findIndex((other) => other.code === code) === place);

/** The latest code and the latest answers may be those of different tabs. */
function latest(): Record<string, unknown> {
  const all = drafts();
  const { typed, pasted, answeredAt } = all.toSorted((one, other) => other.answeredAt - one.answeredAt)[0] ?? {};
  return { ...all[0], typed, pasted, answeredAt };
}

export let work: Work = asWork(read(() => sessionStorage, OF_THIS_TAB) ?? latest());
if (work.code) attempt(() => sessionStorage.setItem(OF_THIS_TAB, JSON.stringify(work)));
let draftKey: string | undefined;

function newDraftKey(): string {
  const all = drafts().filter(({ key }) => key !== VERSION_1);
  const kept = all.length < MOST_DRAFTS ? all : withDistinctCode(all).slice(0, MOST_DRAFTS - 1);
  for (const draft of all) if (!kept.includes(draft)) localStorage.removeItem(draft.key);
  return DRAFT + crypto.getRandomValues(new Uint32Array(2)).join("");
}

/** Returns false if the browser refuses. */
export function save(change: Partial<Work>): boolean {
  work = { ...work, ...change, savedAt: Date.now() };
  return (
    attempt(() => {
      sessionStorage.setItem(OF_THIS_TAB, JSON.stringify(work));
      draftKey ??= newDraftKey();
      localStorage.setItem(draftKey, JSON.stringify(work));
      return true;
    }) ?? false
  );
}

/** Leaves the code so far among the earlier code, whatever is saved next. */
export function setAside(): void {
  if (!drafts().some(({ code }) => code === work.code)) save({});
  draftKey = undefined;
}

export function earlierCode(): Work[] {
  return withDistinctCode(drafts()).filter(({ code }) => code.trim() !== "" && code !== work.code);
}

export function forgetEarlierCode(): void {
  const locale = chosenLocale();
  for (const { key } of drafts()) localStorage.removeItem(key);
  if (locale) saveLocale(locale);
  save({});
}

export function chosenLocale(): Locale | undefined {
  const { locale } = read(() => localStorage, VERSION_1) ?? {};
  return locale === "en" || locale === "ko" ? locale : undefined;
}

export function saveLocale(locale: Locale): void {
  attempt(() => localStorage.setItem(VERSION_1, JSON.stringify({ ...read(() => localStorage, VERSION_1), locale })));
}
