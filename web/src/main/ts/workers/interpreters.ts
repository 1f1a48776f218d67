import type { Job, Language, Pyodide } from "./messages.ts";
import { spawn, unpack } from "./spawn.ts";

export interface Interpreter {
  file: string;
  tool: string;
  /** Gives a job to a new worker. */
  start(job: Job): Worker;
}

function starting(script: string, message: object): Worker {
  const worker = spawn(script);
  worker.postMessage(message);
  return worker;
}

async function javascript([worker = ""]: string[]): Promise<Interpreter> {
  const script = await unpack(worker).text();
  return { file: "solution.js", tool: "JavaScript", start: (job) => starting(script, job) };
}

/** Python takes seconds to start, so it does that once. Every later worker begins from a copy of its memory. */
async function python([worker = "", wasm = "", library = ""]: string[]): Promise<Interpreter> {
  const script = await unpack(worker).text();
  const files: Pyodide = {
    wasm: await WebAssembly.compile(await unpack(wasm).arrayBuffer()),
    library: new Uint8Array(await unpack(library).arrayBuffer()),
  };
  const first = starting(script, { pyodide: files });
  const { tool, snapshot } = await new Promise<{ tool: string; snapshot: Uint8Array }>((resolve, reject) => {
    first.onmessage = ({ data }) => (typeof data === "string" ? reject(new Error(data)) : resolve(data));
    first.onerror = (event) => reject(new Error(event.message));
  }).finally(() => first.terminate());
  return { file: "solution.py", tool, start: (job) => starting(script, { pyodide: { ...files, snapshot }, job }) };
}

/** Each takes its language's assets. */
export const INTERPRETERS: Record<Language, (assets: string[]) => Promise<Interpreter>> = { javascript, python };
