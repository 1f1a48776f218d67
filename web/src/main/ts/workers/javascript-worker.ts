/** Runs the judge's own driver for Node.js, on stand-ins for the little of Node.js that it uses. */
import driver from "driver:driver.cjs";
import { format, inspect } from "node-inspect-extracted";
import { Line } from "./line.ts";
import type { Job } from "./messages.ts";
import { replaceTheBrowsersSort } from "./sort.ts";

const ALSO_IN_NODE =
  /^(performance|structuredClone|queueMicrotask|(set|clear)(Timeout|Interval)|atob|btoa|crypto|navigator)$/;
const report = reportError.bind(globalThis);
let lineOfLastError = 0;

// This is the only way in which Chromium tells where a syntax error is.
addEventListener("error", (event) => {
  lineOfLastError = event.lineno;
  event.preventDefault();
});

addEventListener("unhandledrejection", (event) => event.preventDefault());

// biome-ignore lint/security/noGlobalEval: Running the solution is this worker's job.
const evaluate = eval;

/** WebKit does not tell where a syntax error is. That is the line from which on every start of the text has the same error. */
function seekLine(text: string, error: unknown): number {
  const lines = text.split("\n");
  const hasTheError = () => {
    try {
      return void evaluate(lines.join("\n"));
    } catch (other) {
      return String(other) === String(error);
    }
  };
  while (hasTheError()) lines.pop();
  return lines.length + 1;
}

function compileFunction(source: string, parameters: string[], { filename }: { filename: string }): unknown {
  const text = `(function (${parameters}) {${source}\n})\n//# sourceURL=${filename}`;
  try {
    return evaluate(text);
  } catch (error) {
    report(error);
    const line = lineOfLastError || seekLine(text, error);
    const lastLine = source.trimEnd().split("\n").length;
    // Past the last line, the error is about the bracket that is added here.
    const cause = line > lastLine ? new SyntaxError("Unexpected end of input") : error;
    throw Object.defineProperty(cause, "stack", { value: `${filename}:${Math.min(line, lastLine)}` });
  }
}

/** A solution may use `location` or `name` as a variable without declaring it. */
function removeBrowserGlobals(): void {
  for (let scope: object | null = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.keys(scope)) {
      if (!ALSO_IN_NODE.test(name)) Reflect.deleteProperty(scope, name);
    }
  }
}

/** Asking for any other part of `process` throws an error by which the judge knows that the browser is the cause. */
function partial(process: object): object {
  return new Proxy(process, {
    get(known, name) {
      if (typeof name === "symbol" || name in known) return Reflect.get(known, name);
      throw new Error(`process.${name} is not available in a browser`);
    },
  });
}

/** Each module is handed out once, to the driver, so the solution is told that there are none. */
function requireFrom(modules: Map<string, object>): (name: string) => object {
  return (name) => {
    const module = modules.get(name);
    if (!module) throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
    modules.delete(name);
    return module;
  };
}

self.onmessage = ({ data: job }: MessageEvent<Job>) => {
  const line = new Line(job.charsKept);
  const exit = (status = 0) => {
    line.end(`exit ${Number(status) | 0}`);
    throw new Error("The process has ended.");
  };
  const log = (...values: unknown[]) => {
    if (line.wantsOutput) line.print(`${format(...values)}\n`);
  };
  const stdout = { write: (text: unknown) => line.print(String(text)) };
  const env = { ARCHERY_CASES: "cases", ARCHERY_FIRST: "0" };
  const fs = {
    existsSync: () => false,
    openSync: () => 0,
    readFileSync: (file: string) => (file === env.ARCHERY_CASES ? job.hits : job.code),
    writeSync: (_: number, text: string) => line.say(text),
  };

  removeBrowserGlobals();
  replaceTheBrowsersSort();
  Object.assign(globalThis, {
    global: globalThis,
    process: partial({ env, argv: [], exit, reallyExit: exit, stdout, stderr: stdout }),
  });
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, table: log, dir: log });
  const modules = new Map(Object.entries({ fs, util: { inspect }, vm: { compileFunction }, url: {} }));
  new Function("require", driver)(requireFrom(modules));
};
