import { byId } from "./dom.ts";
import { ASSETS, type FromJudge, type Language, type ToJudge } from "./workers/messages.ts";
import { spawn, unpack } from "./workers/spawn.ts";

const asset = (name: string) => byId(name).textContent;

/** The page's end of the judge's worker. */
export class Judge {
  readonly #worker: Promise<Worker>;
  readonly #prepared = new Set<Language>();

  constructor(listener: (message: FromJudge) => void) {
    // The assets are the end of the file, so the page can be used before they have been read.
    this.#worker = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)).then(async () => {
      const worker = spawn(await unpack(asset("judge-worker")).text());
      // Its first message says only that it has started.
      return new Promise((resolve, reject) => {
        worker.onmessage = () => {
          worker.onmessage = (event) => listener(event.data);
          resolve(worker);
        };
        worker.onerror = (event) => reject(new Error(event.message));
      });
    });
  }

  /** Starts a language's interpreter, so that it may be ready by the time that it is needed. */
  async prepare(language: Language): Promise<void> {
    if (!this.#prepared.has(language)) {
      this.#prepared.add(language);
      await this.#send(() => ({ type: "prepare", language, assets: ASSETS[language].map(asset) }));
    }
  }

  /** Fails if the browser cannot start the worker. */
  async check(language: Language, code: string): Promise<void> {
    await Promise.all([this.prepare(language), this.#send(() => ({ type: "check", language, code }))]);
  }

  async stop(): Promise<void> {
    await this.#send(() => ({ type: "stop" }));
  }

  async #send(message: () => ToJudge): Promise<void> {
    (await this.#worker).postMessage(message());
  }
}
