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

/** A tab's work in local storage. */
interface Draft extends Work {
  key: string;
  /** Until this time the tab counts as open. A tab that closes sets it to the present, but one that crashes cannot. */
  openUntil: number;
}

const VERSION_1 = "archery.v1";
const OF_THIS_TAB = "archery.v2";
const DRAFT = "archery.v2.";
const CONTEST = "archery.contest";
const MAX_CLOSED_DRAFTS = 20;
const MILLIS_OF_AN_OPEN_TAB = 30 * 24 * 60 * 60 * 1000;

/** Returns nothing if the browser refuses. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function succeeds(write: () => void): boolean {
  return (
    attempt(() => {
      write();
      return true;
    }) ?? false
  );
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
function drafts(): Draft[] {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key === VERSION_1 || key.startsWith(DRAFT))
    .map((key) => {
      const stored = read(() => localStorage, key);
      return { ...asWork(stored), key, openUntil: Number(stored?.openUntil) || 0 };
    })
    .sort((one, other) => other.savedAt - one.savedAt);
}

const distinct = <T>(all: T[], by: (one: T) => string) =>
  all.filter((one, place) => all.findIndex((other) => by(other) === by(one)) === place);

const byLatestAnswers = (all: Draft[]) => all.toSorted((one, other) => other.answeredAt - one.answeredAt);

export const hasAnswers = ({ typed, pasted }: Work) => [pasted, ...Object.values(typed)].some((text) => text !== "");

/** The latest code and the latest answers may be those of different tabs. */
function latest(): Record<string, unknown> {
  const all = drafts();
  const { typed, pasted, answeredAt } = byLatestAnswers(all)[0] ?? {};
  return { ...all[0], typed, pasted, answeredAt };
}

export let work: Work = asWork(read(() => sessionStorage, OF_THIS_TAB) ?? latest());
let draftKey: string | undefined;

/** The draft of an open tab is never removed. */
function removeOldDrafts(): void {
  const lastUse = ({ savedAt, openUntil }: Draft) => Math.max(savedAt, openUntil);
  const closed = drafts()
    .filter(({ key, openUntil }) => key !== VERSION_1 && openUntil <= Date.now())
    .sort((one, other) => lastUse(other) - lastUse(one));
  const contents = new Map(closed.map((draft) => [draft, JSON.stringify([draft.code, draft.typed, draft.pasted])]));
  const kept = distinct(closed, (draft) => contents.get(draft) ?? "").slice(0, MAX_CLOSED_DRAFTS);
  for (const draft of closed) if (!kept.includes(draft)) localStorage.removeItem(draft.key);
}

function writeDraft(millisOpen: number): boolean {
  return succeeds(() => {
    if (!draftKey) removeOldDrafts();
    draftKey ??= DRAFT + crypto.getRandomValues(new Uint32Array(2)).join("");
    localStorage.setItem(draftKey, JSON.stringify({ ...work, openUntil: Date.now() + millisOpen }));
  });
}

function writeSession(): boolean {
  return succeeds(() => sessionStorage.setItem(OF_THIS_TAB, JSON.stringify(work)));
}

/** Work that a tab begins with gets a draft too, since the tab that it came from may change its own. */
function claim(): void {
  if (work.code === "" && !hasAnswers(work)) return;
  writeSession();
  // The code of version 1 is never changed or removed.
  if (work.savedAt > 0) writeDraft(MILLIS_OF_AN_OPEN_TAB);
}

claim();
addEventListener("pageshow", ({ persisted }) => persisted && claim());
addEventListener("pagehide", () => draftKey && writeDraft(0));

/** Returns false if the browser refuses. */
export function save(change: Partial<Work>): boolean {
  work = { ...work, ...change, savedAt: Date.now() };
  const isInSession = writeSession();
  return writeDraft(MILLIS_OF_AN_OPEN_TAB) && isInSession;
}

/** Leaves the work so far in a draft of its own, whatever is saved next. */
export function setAside(): void {
  if (draftKey) writeDraft(0);
  draftKey = undefined;
}

/** Returns the latest answers that were not cleared. */
export function earlierAnswers(): Work | undefined {
  return byLatestAnswers(drafts()).find(hasAnswers);
}

export function earlierCode(): Work[] {
  return distinct(drafts(), ({ code }) => code).filter(({ code }) => code.trim() !== "" && code !== work.code);
}

export function forgetEarlierCode(): void {
  const locale = chosenLocale();
  for (const { key } of drafts()) localStorage.removeItem(key);
  if (locale) saveLocale(locale);
  save({});
}

/** Returns the address of the contest that this tab last showed, or nothing. */
export function keptContest(): string {
  return attempt(() => sessionStorage.getItem(CONTEST)) ?? "";
}

export function keepContest(address: string): void {
  attempt(() => sessionStorage.setItem(CONTEST, address));
}

export function chosenLocale(): Locale | undefined {
  const { locale } = read(() => localStorage, VERSION_1) ?? {};
  return locale === "en" || locale === "ko" ? locale : undefined;
}

export function saveLocale(locale: Locale): void {
  attempt(() => localStorage.setItem(VERSION_1, JSON.stringify({ ...read(() => localStorage, VERSION_1), locale })));
}
