/** The tab that checks pasted code. */
import { type Locale, languageOf, type Report } from "archery";
import { damageIn, mend } from "./copied.ts";
import { bringIntoView, byId } from "./dom.ts";
import { showDrafts, startDrafts } from "./drafts.ts";
import { Editor } from "./editor.ts";
import { onFile } from "./files.ts";
import { Judge } from "./judge.ts";
import { showReport } from "./report.ts";
import { sample } from "./samples.ts";
import { save, setAside, work } from "./storage.ts";
import { inEachLocale, locale, say } from "./words.ts";
import type { FromJudge, Language } from "./workers/messages.ts";

const MILLIS_OF_A_LONG_CALL = 3_000;

const choice = byId<HTMLSelectElement>("language");
const runButton = byId<HTMLButtonElement>("run");
const progress = byId<HTMLProgressElement>("progress");
const judge = new Judge(hear);
const editor = new Editor(byId("editor"), work.code, { replace: setAside, change: edited, run });

let isRunning = false;
/** Whether to start again as soon as the running check has stopped. */
let isQueued = false;
/** Whether the code was edited after the latest check began. */
let isEdited = false;
let reports: Record<Locale, Report> | undefined;
/** A key of the messages and its blanks, so that it can be said in either language. */
let status: [string, ...(string | number)[]] | undefined;
let warning: string | undefined;
/** The judge reports progress only between calls, so this timer speaks for a long one. */
let silence = 0;

const language = () => choice.value as Language;

function showStatus(): void {
  byId("status").textContent = status ? say(...status) : "";
  byId("status").classList.toggle("good", status?.[0] === "page.fine-to-stop");
  byId("warning").textContent = warning ? say(warning) : "";
  byId("welcome").hidden ||= isRunning;
  runButton.textContent = say(isRunning ? "page.stop" : "page.run");
  progress.hidden = !isRunning;
}

function show(): void {
  const report = reports?.[locale];
  const cannotRun = report?.label === "error" || report?.faults?.some(({ kind }) => kind === "exception");
  const advice = cannotRun ? damageIn(editor.code, report?.line ?? 0).map((kind) => ({ kind, text: say(kind) })) : [];
  showStatus();
  // Faults and hints stay while the code is being fixed, but no longer as a verdict on it.
  showReport(
    byId("report"),
    report && { ...report, hints: [...advice, ...(report.hints ?? [])], conclusion: isEdited ? "" : report.conclusion },
  );
  byId("report").classList.toggle("stale", isEdited);
  byId("spoken").textContent = isEdited ? "" : report?.conclusion || (report?.faults?.[0]?.cause ?? "");
}

function edited(): void {
  if (isRunning) judge.stop();
  const code = mend(editor.code);
  // Where the name is misspelt, the right interpreter has to say so.
  const likely = /^def \w+\(/m.test(code) ? "python" : /^function\b/m.test(code) ? "javascript" : "";
  const found = languageOf(code, language()) || likely;
  const isRunnable = found === "python" || found === "javascript";
  if (isRunnable && found !== language()) {
    choice.value = found;
    // The editor takes no change while it reports one.
    queueMicrotask(() => editor.configure(found));
  }
  if (isRunnable) judge.prepare(found).catch(() => {});
  const isSaved = save({ code: editor.code, language: language() });
  warning = found && !isRunnable ? "page.other-language" : isSaved ? undefined : "page.not-saved";
  reports = reports?.en.faults?.length ? reports : undefined;
  status = reports && ["page.stale"];
  showDrafts();
  if (isEdited) return void showStatus();
  isEdited = true;
  show();
}

function run(): void {
  isQueued = isRunning;
  if (isQueued) return void judge.stop();
  const code = mend(editor.code);
  if (code !== editor.code) {
    replaceCode(code);
    warning ??= "page.mended";
  }
  const isEmpty = code.trim() === "";
  const isForeign = !["", "python", "javascript"].includes(languageOf(code, language()));
  isRunning = !isEmpty && !isForeign;
  isEdited = false;
  status = [isRunning ? "page.starting" : isEmpty ? "page.empty" : "page.other-language"];
  reports = undefined;
  progress.removeAttribute("value");
  editor.markLine(0);
  show();
  bringIntoView(byId("status"));
  if (isRunning) {
    judge.check(language(), code).catch((error) => {
      hear({ type: "broken", cause: String(error) });
      hear({ type: "done" });
    });
  }
}

function hear(message: FromJudge): void {
  clearTimeout(silence);
  if (message.type === "done") {
    isRunning = false;
    if (!isEdited && status?.[0] !== "error.page-broken") status = reports ? undefined : ["page.stopped"];
    showStatus();
    // Without the progress bar, the report has moved up.
    if (reports && !isEdited) bringIntoView(byId("report"));
    if (isQueued) run();
  } else if (isEdited) {
    // It is about code that is gone.
  } else if (message.type === "progress") {
    // On a linear scale, the inputs that matter most would not move the bar.
    progress.value = Math.log(1 + message.tried) / Math.log(1 + message.total);
    const key = message.isLikelyRight ? "page.fine-to-stop" : "page.tried";
    status = reports ? ["page.seeking-hints"] : [key, message.tried, message.total];
    showStatus();
    silence = window.setTimeout(() => {
      if (!isEdited && !reports) status = ["page.waiting"];
      showStatus();
    }, MILLIS_OF_A_LONG_CALL);
  } else if (message.type === "report") {
    reports = message.reports;
    const { line, faults = [] } = reports.en;
    editor.markLine(line ?? faults.find((fault) => fault.line > 0 && !fault.doubt)?.line ?? 0);
    show();
    bringIntoView(byId("report"));
  } else {
    status = ["error.page-broken", message.cause];
  }
}

/** What was in the editor stays among the earlier code. */
function replaceCode(code: string): void {
  setAside();
  editor.code = code;
}

export function startCheckTab(): void {
  choice.value = work.language;
  choice.addEventListener("change", () => {
    editor.configure(language());
    save({ language: language() });
  });
  runButton.addEventListener("click", ({ detail: clicks }) => {
    // The second click of a double click would undo the first.
    if (clicks < 2) void (isRunning ? judge.stop() : run());
  });
  byId("sample").addEventListener("click", () => {
    replaceCode(sample(language()));
    run();
  });
  onFile((text) => {
    if (text !== undefined) replaceCode(text);
    warning = text === undefined ? "page.bad-file" : text.includes("\uFFFD") ? "page.not-utf8" : warning;
    location.hash = "check";
    showStatus();
  });
  startDrafts(({ code }) => replaceCode(code));
  inEachLocale(() => {
    editor.configure(language());
    show();
  });
  if (editor.code) judge.prepare(language()).catch(() => {});
}
