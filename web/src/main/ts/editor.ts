import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, Prec } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { say } from "./words.ts";
import type { Language } from "./workers/messages.ts";

/** The code editor. Its colours are in the style sheet. */
export class Editor {
  readonly #settings = new Compartment();
  readonly #view: EditorView;

  constructor(parent: HTMLElement, code: string, on: { change(): void; run(): void }) {
    const run = () => {
      on.run();
      return true;
    };
    this.#view = new EditorView({
      parent,
      doc: code,
      extensions: [
        minimalSetup,
        lineNumbers(),
        highlightActiveLineGutter(),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        Prec.high(keymap.of([{ key: "Mod-Enter", run }, { key: "Ctrl-Enter", run }, indentWithTab])),
        // A dropped file replaces the code, which the page sees to.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of((update) => update.docChanged && on.change()),
        this.#settings.of([]),
      ],
    });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  set code(insert: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  configure(language: Language): void {
    this.#view.dispatch({
      effects: this.#settings.reconfigure([
        language === "python" ? python() : javascript(),
        placeholder(say("page.placeholder")),
        EditorView.contentAttributes.of({ "aria-label": say("page.code"), "aria-describedby": "keys" }),
      ]),
    });
  }
}
