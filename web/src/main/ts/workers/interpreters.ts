import type { Job, Language, Pyodide } from "./messages.ts";
import { spawn, unpack } from "./spawn.ts";

export interface Interpreter {
  file: string;
  tool: string;
  /** Gives a job to a new worker. */
  start(job: Job): Worker;
}

/** Always has the next worker started, since a failure waits for a new one to confirm it. */
function withASpare(first: Worker, another: () => Worker): Interpreter["start"] {
  let spare = first;
  return (job) => {
    const worker = spare;
    worker.postMessage(job);
    spare = another();
    return worker;
  };
}

async function javascript([worker = ""]: string[]): Promise<Interpreter> {
  const script = await unpack(worker).text();
  return { file: "solution.js", tool: "JavaScript", start: withASpare(spawn(script), () => spawn(script)) };
}

/** Python takes seconds to start, so it does that once. Every later worker begins from a copy of its memory. */
async function python([worker = "", wasm = "", library = ""]: string[]): Promise<Interpreter> {
  const script = await unpack(worker).text();
  const files: Pyodide = {
    wasm: await WebAssembly.compile(await unpack(wasm).arrayBuffer()),
    library: new Uint8Array(await unpack(library).arrayBuffer()),
  };
  const boot = (pyodide: Pyodide) => {
    const worker = spawn(script);
    worker.postMessage(pyodide);
    return worker;
  };
  const first = boot(files);
  const { tool, snapshot } = await new Promise<{ tool: string; snapshot: Uint8Array }>((resolve, reject) => {
    first.onmessage = ({ data }) => (typeof data === "string" ? reject(new Error(data)) : resolve(data));
    first.onerror = (event) => reject(new Error(event.message));
  });
  return { file: "solution.py", tool, start: withASpare(first, () => boot({ ...files, snapshot })) };
}

/** Each takes its language's assets. */
export const INTERPRETERS: Record<Language, (assets: string[]) => Promise<Interpreter>> = { javascript, python };
