/** The Java of `dev.archery.web`, as TeaVM compiles it. `Exports`, `Host` and `Views` are its other side. */
declare module "archery" {
  export type Locale = "en" | "ko";

  /** One placement. Its lists have an entry for each ring, from the 10 ring down. */
  export interface Board {
    shots: number[];
    winners: ("RYAN" | "APEACH" | "NOBODY")[];
    takers: string[];
    totals: string;
    result: string;
  }

  export interface Fault {
    kind: string;
    name: string;
    /** Where the solution threw, or 0. */
    line: number;
    cause: string;
    /** Why the browser may be to blame. */
    doubt?: string;
    hits: number[];
    expected: string;
    returned?: string;
    wins: boolean;
    best: Board;
    got?: Board;
    decidingRing?: number;
    printed: string;
  }

  export interface Remark {
    kind: string;
    text: string;
  }

  export interface Report {
    label: "running" | "wrong" | "undecided" | "proved" | "no-counterexample" | "error" | "unsupported";
    conclusion: string;
    /** Where the code has an error, or 0. */
    line?: number;
    tool?: string;
    faults?: Fault[];
    hints?: Remark[];
    notes?: Remark[];
  }

  export interface TestForm {
    rows: { hits: number[]; expected: string; status: "blank" | "unread" | "conflict" | "right" | "wrong" }[];
    problem: string;
    report?: Report;
  }

  export interface Exploration {
    mine: Board;
    judgement: string;
    /** Where a placement loses the tie to the best or to the one above, or -1. */
    decidingRing: number;
    answer: string;
    ranking: { board: Board; reason: string; decidingRing: number }[];
  }

  export interface SolutionWorker {
    poll(): string | null;
    pause(millis: number): Promise<boolean>;
    printed(): string;
    stop(): void;
  }

  export interface Host {
    start(code: string, hits: Int8Array, charsKept: number): SolutionWorker;
    tool(): string;
    isStopped(): boolean;
    progress(tried: number, total: number, isLikelyRight: boolean): void;
    report(reports: Record<Locale, Report>): void;
  }

  export function say(locale: Locale, key: string, blanks: string[]): string;
  export function languageOf(code: string, likely: string): string;
  export function check(host: Host, file: string, code: string): Promise<boolean>;
  export function testForm(locale: Locale, typed: string[], pasted: string): TestForm;
  export function withoutOutdated(pasted: string, earlier: string): string;
  export function explore(locale: Locale, hits: Int32Array, shots: Int32Array): Exploration;
}

/** The text of one of the judge's own drivers. */
declare module "driver:*" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}
