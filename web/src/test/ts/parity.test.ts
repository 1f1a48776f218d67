/** The page and `archery check` must agree. Each case is one of the judge's right solutions with a change. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { check, launch, open, QUICK, solution } from "./browser.ts";

const HIGH_YIELD_INPUTS = readFileSync("../judge/src/main/resources/dev/archery/judge/cases/high-yield.txt", "utf8")
  .trim()
  .split("\n").length;
const py = (right: string, wrong: string) => ["py", wrong, replaced(solution("py"), right, wrong)] as const;
const js = (right: string, wrong: string) => ["js", wrong, replaced(solution("js"), right, wrong)] as const;

function replaced(code: string, right: string, wrong: string): string {
  assert.ok(code.includes(right), right);
  return code.replace(right, wrong);
}

const CASES = [
  py("# FAULT", "n == 2 and info[11]; n == 7 and exit(0)"),
  py('print("list 1,2,3")', "solution(n, info)"),
  py("# FAULT", "n < info"),
  py("def 탐색(ring,", "def 탐색(ring: Missing,"),
  py("# FAULT", "assert __import__('sys').maxsize > 11**11"),
  js("// FAULT", `return []; /* ${"A long comment. ".repeat(2_000)} */`),
  js("// FAULT", "const process = []; process.first();"),
  py("# FAULT", "x = = 1"),
  py("# FAULT", "n == 9 and __import__('os')._exit(3)"),
  py("return 답\n", "return set(답) if n == 9 else 답\n"),
  py("return 답\n", "return tuple(답)\n"),
  py("return 답\n", "print(답)\n"),
  py("def 탐색", "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\ndef 탐색"),
  py("def 탐색", "1 / 0\ndef 탐색"),
  py("if __name__", "solution(5, [2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0])\nif __name__"),
  py("(margin, shots[::-1]) > (최고, 답[::-1])", "margin >= 최고"),
  py("margin > 0 and", "margin >= 0 and"),
  py("if margin > 0", "if arrows <= info[10] + 1 and margin > 0"),
  py("(10 - ring if info[ring] else 0)", "(10 - ring)"),
  js("// FAULT", "if (n == 9) return '1'; if (n == 2) info[11].x; if (n == 7) process.exit(0);"),
  js("// FAULT", 'Object.defineProperty(Array.prototype, "last", { get() { return 0; } });'),
  js("// FAULT", "x = = 1;"),
  js("const solution", "const other"),
  js("const solution", "export const solution"),
  js("return 답;", "return 답.map(String);"),
  js("shots[low] > 답[low]", "shots[low] < 답[low]"),
  js("// FAULT", "if ([1, 2].sort((a, b) => a < b)[0] === 1) return null;"),
  js("[...shots, arrows]", "[...shots, 0]"),
  js("console.log(탐색.length);", "solution(5, [2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]);"),
];

interface Line {
  verdict?: string;
  error?: string;
  counterexamples?: { fault: string; cause: string }[];
  hints?: { kind: string; alternatives?: string[] }[];
  notes?: { kind: string }[];
}

function onTheJvm(extension: string, code: string, ...options: string[]): Line {
  const file = `target/parity/solution.${extension}`;
  mkdirSync("target/parity", { recursive: true });
  writeFileSync(file, code);
  return JSON.parse(
    spawnSync("java", ["-jar", "../cli/target/archery.jar", "check", file, "--format", "json", ...options], {
      encoding: "utf8",
    }).stdout,
  );
}

const browser = await launch();
const page = await open(browser);
after(() => browser.close());

test("the JVM proves the solution on which the page's solver is tested", () => {
  assert.equal(onTheJvm("js", QUICK, "--all").verdict, "proved");
});

for (const [extension, change, code] of CASES) {
  test(`.${extension} with ${JSON.stringify(change.slice(0, 80))}`, async () => {
    const isSlow = /Wrapper|defineProperty/.test(change);
    const actual = await check(page, code, isSlow ? 5 : HIGH_YIELD_INPUTS);
    const expected = onTheJvm(extension, code, ...(actual.verdict === "wrong" ? [] : ["--budget", "3"]));
    // These notes are about the tools here, and about how far a run has got.
    const ofTheFile = (kinds: (string | undefined)[]) =>
      kinds.filter((kind) => !/older-tool|few-inputs/.test(kind ?? ""));
    // A clock ends each run after its first fault, so the one that gets further may meet more kinds. The faults that
    // are planted beside an exit are all on the first inputs.
    const found = expected.counterexamples ?? [];
    const shared = found.filter(({ fault }) => actual.faults.includes(fault));
    const counts = [found.length, actual.faults.length];
    assert.equal(
      shared.length,
      change.includes("exit(0)") ? Math.max(...counts) : Math.min(...counts),
      `the page found ${actual.faults}, and check ${found.map(({ fault }) => fault)}`,
    );
    assert.deepEqual(
      { verdict: actual.verdict, hints: actual.hints, notes: ofTheFile(actual.notes) },
      {
        verdict: expected.verdict ?? "error",
        hints: expected.hints?.map(({ kind, alternatives = [] }) => [kind, ...alternatives].join(" ")) ?? [],
        notes: ofTheFile(expected.notes?.map(({ kind }) => kind) ?? []),
      },
    );
    // Versions of an interpreter word their errors differently.
    const said =
      shared[0]?.cause.replace(/(?<=Error):.*/, "") ??
      expected.error?.replace(/solution\.\w+:/, "Line ").match(/Line \d+|no function/)?.[0] ??
      "";
    assert.ok(actual.text.includes(said), said);
  });
}
