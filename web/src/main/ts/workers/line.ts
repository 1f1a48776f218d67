import type { FromSolution } from "./messages.ts";

/** A solution's worker's line to the judge. It holds on to `postMessage`, whatever the solution does to the globals. */
export class Line {
  readonly #post: (message: FromSolution) => void = postMessage.bind(globalThis);
  #room: number;
  #isOpen = true;

  /** One character more than is kept shows the judge that there was more. */
  constructor(charsKept: number) {
    this.#room = charsKept + 1;
  }

  get wantsOutput(): boolean {
    return this.#isOpen && this.#room > 0;
  }

  say(line: string): void {
    if (this.#isOpen) this.#post(line.replace(/\n$/, ""));
  }

  print(text: string): void {
    if (this.wantsOutput) {
      this.#post({ printed: text.slice(0, this.#room) });
      this.#room -= text.length;
    }
  }

  /** Nothing that comes after the last line counts, as with a process that has ended. */
  end(line: string): void {
    this.say(line);
    this.#isOpen = false;
  }
}
