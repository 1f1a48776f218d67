import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, Prec } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLineGutter, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { say } from "./words.ts";
import type { Language } from "./workers/messages.ts";

/** The code editor. Its colours are in the style sheet. */
export class Editor {
  readonly #settings = new Compartment();
  readonly #mark = new Compartment();
  readonly #view: EditorView;

  constructor(parent: HTMLElement, code: string, on: { replace(): void; change(): void; run(): void }) {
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
        EditorView.updateListener.of(({ docChanged, startState: { doc, selection } }) => {
          if (docChanged && doc.length > 0 && selection.main.to - selection.main.from === doc.length) on.replace();
          if (docChanged) on.change();
        }),
        this.#settings.of([]),
        this.#mark.of([]),
        // The mark goes with the first change.
        EditorState.transactionExtender.of(({ docChanged }) =>
          docChanged ? { effects: this.#mark.reconfigure([]) } : null,
        ),
      ],
    });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  set code(insert: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  /** Marks the line of an error, and scrolls the editor to it. Any other number, such as 0, removes the mark. */
  markLine(line: number): void {
    const { doc } = this.#view.state;
    const starts = line >= 1 && line <= doc.lines ? [doc.line(line).from] : [];
    const marks = Decoration.set(starts.map((start) => Decoration.line({ class: "error-line" }).range(start)));
    this.#view.dispatch({ effects: this.#mark.reconfigure(EditorView.decorations.of(marks)) });
    const scroller = this.#view.scrollDOM;
    for (const start of starts) scroller.scrollTop = this.#view.lineBlockAt(start).top - scroller.clientHeight / 2;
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
