/** What the page, the judge's worker and a solution's workers say to each other. */
import type { Locale, Report } from "archery";

export type Language = "python" | "javascript";

/** The files that a language needs, still packed. `build.ts` puts them in the page under these names. */
export const ASSETS = {
  javascript: ["javascript-worker"],
  python: ["python-worker", "python-wasm", "python-library"],
} as const;

export type ToJudge =
  | { type: "prepare"; language: Language; assets: string[] }
  | { type: "check"; language: Language; code: string }
  | { type: "stop" };

export type FromJudge =
  | { type: "progress"; tried: number; total: number; isLikelyRight: boolean }
  | { type: "report"; reports: Record<Locale, Report> }
  | { type: "broken"; cause: string }
  | { type: "done" };

export interface Job {
  code: string;
  /** Eleven for each input. */
  hits: Uint8Array;
  charsKept: number;
}

export interface Pyodide {
  wasm: WebAssembly.Module;
  library: Uint8Array<ArrayBuffer>;
  /** The memory of an interpreter that has just started. */
  snapshot?: Uint8Array;
}

/** A line of the driver's, or some of what the solution printed. */
export type FromSolution = string | { printed: string };
