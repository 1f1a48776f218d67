/** Runs the judge away from the page, which so stays free while answers are judged and hints are sought. */
import { check, type SolutionWorker, say } from "archery";
import { INTERPRETERS, type Interpreter } from "./interpreters.ts";
import type { FromJudge, FromSolution, Language, ToJudge } from "./messages.ts";

const interpreters = new Map<Language, Promise<Interpreter>>();
const tell: (message: FromJudge) => void = (message) => postMessage(message);
/** TeaVM's code does not close a resource when a handler inside its block throws, as Stop makes one do. */
const running = new Set<Worker>();
let isStopped = false;
/** The judge waits for one thing at a time, and this ends that wait. */
let wake = () => {};

function end(worker: Worker): void {
  worker.terminate();
  running.delete(worker);
}

function listenTo(worker: Worker): SolutionWorker {
  running.add(worker);
  const lines: string[] = [];
  let printed = "";
  let onLine = () => {};
  const hear = (message: FromSolution) => {
    if (typeof message === "string") {
      lines.push(message);
      onLine();
    } else {
      printed += message.printed;
    }
  };
  worker.onmessage = (event) => hear(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    hear(`fatal ${event.message}`);
  };
  return {
    poll: () => lines.shift() ?? null,
    pause: (millis) =>
      new Promise((resolve) => {
        const timer = setTimeout(() => resolve(false), isStopped ? 0 : millis);
        wake = onLine = () => {
          clearTimeout(timer);
          resolve(true);
        };
      }),
    printed: () => printed,
    stop: () => end(worker),
  };
}

async function run(language: Language, code: string): Promise<void> {
  const stopping = new Promise<undefined>((resolve) => {
    wake = () => resolve(undefined);
  });
  const interpreter = await Promise.race([interpreters.get(language), stopping]);
  if (!interpreter) return;
  await check(
    {
      start: (source, hits, charsKept) =>
        listenTo(interpreter.start({ code: source, hits: new Uint8Array(hits), charsKept })),
      tool: () => interpreter.tool,
      isStopped: () => isStopped,
      progress: (tried, total, isLikelyRight) => tell({ type: "progress", tried, total, isLikelyRight }),
      report: (reports) => tell({ type: "report", reports }),
    },
    interpreter.file,
    code,
  );
}

self.onmessage = ({ data: message }: MessageEvent<ToJudge>) => {
  if (message.type === "prepare") {
    interpreters.set(message.language, INTERPRETERS[message.language](message.assets));
  } else if (message.type === "stop") {
    isStopped = true;
    wake();
  } else {
    isStopped = false;
    run(message.language, message.code)
      .catch((error) => tell({ type: "broken", cause: String(error) }))
      .finally(() => {
        running.forEach(end);
        tell({ type: "done" });
      });
  }
};
postMessage("started");
// Reading the messages takes a moment, which is better spent before there is a fault to report.
say("en", "label.hint", []);
