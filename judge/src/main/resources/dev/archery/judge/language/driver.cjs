// Calls solution.js on each of its inputs. The protocol is described in DriverRunner.
"use strict";
const fs = require("fs");
const util = require("util");
const vm = require("vm");

const { pathToFileURL } = require("url");

const IS_MODULE = fs.existsSync("solution.mjs");
const FILE = IS_MODULE ? "solution.mjs" : "solution.js";
// A module can be imported anew, but is never unloaded.
const MOST_IMPORTS = 2000;
const RINGS = 11;
const cases = fs.readFileSync(process.env.ARCHERY_CASES);
const replies = fs.openSync(process.env.ARCHERY_REPLIES, "a");
const first = Number(process.env.ARCHERY_FIRST);
const now = performance.now.bind(performance);
const total = cases.length / RINGS;
const exit = process.reallyExit.bind(process);
const builtIn = new Set(Object.keys(globalThis));

function say(line) {
  fs.writeSync(replies, line.replace(/\n/g, " ") + "\n");
}

function show(value) {
  return util.inspect(value, { breakLength: Infinity }).slice(0, 80);
}

function describeAnswer(answer, millis) {
  if (!Array.isArray(answer)) return "other " + show(answer);
  for (const count of answer) {
    if (!Number.isSafeInteger(count)) return "holds " + show(count);
  }
  return `list ${Math.round(millis * 1000)} ` + answer.slice(0, 1000).join(",");
}

function lineOf(failure) {
  // On the page, WebKit has no file names in a stack, but gives the error a line.
  const own = failure instanceof Error && Number.isInteger(failure.line) ? failure.line : 0;
  return /solution\.m?js(?:\?\d+)?:(\d+)/.exec(failure?.stack)?.[1] ?? own;
}

function describeFailure(failure) {
  if (/MODULE_NOT_FOUND/.test(failure?.code)) return "needs " + /'(.*?)'/.exec(failure.message)?.[1];
  return `threw ${lineOf(failure)} ${failure instanceof Error ? String(failure).slice(0, 300) : show(failure)}`;
}

// As the body of a function, the file gets new top-level variables each time that it runs.
function compile() {
  const source = fs
    .readFileSync(FILE, "utf8")
    .replace(/^#!/, "//")
    .replace(/^export +(default +)?(?=function|const|let|var|class)|^export +(default +solution|\{.*\});?/gm, "");
  const options = { filename: FILE };
  const parameters = ["require", "module", "exports", "__filename", "__dirname"];
  try {
    // First as it stands, so that an error at its end is not blamed on the added line.
    vm.compileFunction(source, parameters, options);
    const found = "typeof solution === 'function' ? solution : module.exports.solution ?? module.exports";
    return vm.compileFunction(`${source}\n;return ${found}`, parameters, options);
  } catch (failure) {
    say(`invalid <file>:${lineOf(failure)}: ${failure}\t${source.split("\n")[lineOf(failure) - 1] ?? ""}`);
    exit(0);
  }
}

// Variables that were assigned without being declared outlive the function, so they are removed by hand.
function forgetGlobals() {
  for (const name of Object.keys(globalThis)) {
    if (!builtIn.has(name)) delete globalThis[name];
  }
}

function load(topLevel) {
  forgetGlobals();
  const module = { exports: {} };
  return topLevel.call(module.exports, require, module, module.exports, FILE, ".");
}

async function importAnew(index) {
  forgetGlobals();
  try {
    const module = await import(`${pathToFileURL(FILE)}?${index}`);
    return module.archerySolution ?? module.default;
  } catch (failure) {
    if (!(failure instanceof SyntaxError) || lineOf(failure)) throw failure;
    say(`invalid <file>: ${failure}`);
    exit(0);
  }
}

if (total > 1) {
  for (const method of ["log", "info", "debug", "warn", "error", "table"]) console[method] = () => {};
} else {
  // What a full pipe puts off would never be written. The two share a pipe, and opening either makes it non-blocking.
  for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);
}
async function serve() {
  process.argv[1] = FILE;
  const topLevel = IS_MODULE ? null : compile();
  const end = IS_MODULE ? Math.min(total, first + MOST_IMPORTS) : total;
  for (let index = first; index < end; index++) {
    try {
      const solution = IS_MODULE ? await importAnew(index) : load(topLevel);
      if (typeof solution !== "function") {
        say("missing function solution(n, info)");
        break;
      }
      if (index === first) say("ready");
      const info = [];
      let n = 0;
      for (let ring = 0; ring < RINGS; ring++) n += info[ring] = cases[index * RINGS + ring];
      const start = now();
      const answer = solution(n, info);
      say(describeAnswer(answer, now() - start));
    } catch (failure) {
      say(describeFailure(failure));
    }
  }
  say("bye");
  exit(0);
}

serve();
