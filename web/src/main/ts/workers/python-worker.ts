/** Runs the judge's own driver for Python in Pyodide. Its first message has the interpreter, and its second the job. */
import driver from "driver:driver.py";
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json";
import { Line } from "./line.ts";
import type { Job, Pyodide } from "./messages.ts";

function start({ wasm, library, snapshot }: Pyodide): Promise<PyodideAPI> {
  // Pyodide fetches its two files. Both are here already, and the code is compiled.
  Object.assign(globalThis, { fetch: async () => new Response(library) });
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  const config: PyodideConfig = {
    indexURL: "page:/",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info: lockFile.info, packages: {} }),
    env: { ARCHERY_CASES: "cases", ARCHERY_REPLIES: "/dev/replies", ARCHERY_FIRST: "0" },
  };
  return loadPyodide(snapshot ? { ...config, _loadSnapshot: snapshot } : { ...config, _makeSnapshot: true });
}

function run(python: PyodideAPI, job: Job, line: Line): void {
  const { FS } = python;
  const output = new TextDecoder();
  const write = (bytes: Uint8Array) => {
    if (line.wantsOutput) line.print(output.decode(bytes, { stream: true }));
    return bytes.length;
  };
  python.setStdin({ stdin: () => null });
  python.setStdout({ write });
  python.setStderr({ write });

  const replies = new TextDecoder();
  const device = FS.makedev(99, 0);
  FS.registerDevice(device, {
    write(_stream: unknown, memory: Uint8Array, from: number, length: number) {
      line.say(replies.decode(memory.subarray(from, from + length)));
      return length;
    },
    open() {},
    close() {},
    read: () => 0,
    llseek: () => 0,
  });
  FS.mkdev("/dev/replies", device);
  FS.writeFile("cases", job.hits);
  FS.writeFile("solution.py", job.code);
  // A browser cannot fork, and without this function the driver does not try.
  python.runPython("import os; vars(os).pop('fork', None)");
  // Pyodide has 32 bits, but solutions use the site's value as infinity.
  python.runPython("import sys; sys.maxsize = 2**63 - 1");
  python.runPython(driver);
}

function lastLine(error: unknown): string {
  const status = (error as { status?: number }).status;
  return status === undefined ? `fatal ${String(error).trim().split("\n").at(-1)?.slice(0, 300)}` : `exit ${status}`;
}

function shareSnapshot(python: PyodideAPI): void {
  const snapshot = python.makeMemorySnapshot();
  const tool = `Python ${python.runPython("__import__('sys').version.split()[0]")}`;
  postMessage({ tool, snapshot }, { transfer: [snapshot.buffer] });
}

self.onmessage = ({ data: pyodide }: MessageEvent<Pyodide>) => {
  const started = start(pyodide);
  if (!pyodide.snapshot) started.then(shareSnapshot).catch((error) => postMessage(lastLine(error)));
  self.onmessage = ({ data: job }: MessageEvent<Job>) => {
    const line = new Line(job.charsKept);
    started.then((python) => run(python, job, line)).catch((error) => line.end(lastLine(error)));
  };
};
