/** The tab that checks pasted code. */
import { type Locale, languageOf, type Report } from "archery";
import { byId } from "./dom.ts";
import { Editor } from "./editor.ts";
import { Judge } from "./judge.ts";
import { showReport } from "./report.ts";
import { load, save } from "./storage.ts";
import { inEachLocale, locale, say } from "./words.ts";
import type { FromJudge, Language } from "./workers/messages.ts";

const LARGEST_FILE = 1 << 20;

const choice = byId<HTMLSelectElement>("language");
const runButton = byId<HTMLButtonElement>("run");
const progress = byId<HTMLProgressElement>("progress");
const judge = new Judge(hear);
const stored = load();
const editor = new Editor(byId("editor"), stored.code ?? "", { change: edited, run });

let isRunning = false;
/** Whether to start again as soon as the running check has stopped. */
let isQueued = false;
let checkedCode = "";
let reports: Record<Locale, Report> | undefined;
/** A key of the messages and its blanks, so that it can be said in either language. */
let status: [string, ...(string | number)[]] | undefined;
let warning: string | undefined;

const language = () => choice.value as Language;

function showStatus(): void {
  const isStale = reports && editor.code !== checkedCode;
  byId("status").textContent = isStale ? say("page.stale") : status ? say(...status) : "";
  byId("report").classList.toggle("stale", Boolean(isStale));
  byId("warning").textContent = warning ? say(warning) : "";
  runButton.textContent = say(isRunning ? "page.stop" : "page.run");
  progress.hidden = !isRunning;
}

function show(): void {
  showStatus();
  showReport(byId("report"), reports?.[locale]);
  byId("spoken").textContent = reports?.[locale].conclusion || (reports?.[locale].faults?.[0]?.cause ?? "");
}

function edited(): void {
  if (isRunning) judge.stop();
  const found = languageOf(editor.code, language());
  const isRunnable = found === "python" || found === "javascript";
  if (isRunnable && found !== language()) {
    choice.value = found;
    // The editor takes no change while it reports one.
    queueMicrotask(() => editor.configure(found));
  }
  if (isRunnable) judge.prepare(found).catch(() => {});
  const isSaved = save({ code: editor.code, language: language() });
  warning = found && !isRunnable ? "page.other-language" : isSaved ? undefined : "page.not-saved";
  showStatus();
}

function run(): void {
  isQueued = isRunning;
  if (isQueued) return void judge.stop();
  checkedCode = editor.code;
  const isEmpty = checkedCode.trim() === "";
  const isForeign = !["", "python", "javascript"].includes(languageOf(checkedCode, language()));
  isRunning = !isEmpty && !isForeign;
  status = [isRunning ? "page.starting" : isEmpty ? "page.empty" : "page.other-language"];
  reports = undefined;
  progress.removeAttribute("value");
  show();
  if (isRunning) {
    judge.check(language(), editor.code).catch((error) => {
      hear({ type: "broken", cause: String(error) });
      hear({ type: "done" });
    });
  }
}

function hear(message: FromJudge): void {
  if (message.type === "progress") {
    // On a linear scale, the inputs that matter most would not move the bar.
    progress.value = Math.log(1 + message.tried) / Math.log(1 + message.total);
    status = reports ? ["page.seeking-hints"] : ["page.tried", message.tried, message.total];
    showStatus();
  } else if (message.type === "report") {
    const isFirst = !reports;
    reports = message.reports;
    show();
    if (isFirst) byId("report").firstElementChild?.scrollIntoView({ block: "nearest" });
  } else if (message.type === "broken") {
    status = ["error.page-broken", message.cause];
  } else {
    isRunning = false;
    status = status?.[0] === "error.page-broken" ? status : reports ? undefined : ["page.stopped"];
    showStatus();
    if (isQueued) run();
  }
}

function open(file: File | undefined): void {
  if (!file) return;
  // Unlike File.text, this reads UTF-16 too.
  const reader = new FileReader();
  reader.onloadend = () => {
    const text = typeof reader.result === "string" ? reader.result : "\0";
    if (file.size > LARGEST_FILE || text.includes("\0")) {
      warning = "page.bad-file";
    } else {
      editor.code = text;
      warning = text.includes("\uFFFD") ? "page.not-utf8" : warning;
    }
    location.hash = "check";
    showStatus();
  };
  reader.readAsText(file.slice(0, LARGEST_FILE));
}

export function startCheckTab(): void {
  const picker = byId<HTMLInputElement>("file");
  choice.value = stored.language ?? "python";
  choice.addEventListener("change", () => {
    editor.configure(language());
    save({ language: language() });
  });
  runButton.addEventListener("click", () => (isRunning ? judge.stop() : run()));
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  inEachLocale(() => {
    editor.configure(language());
    show();
  });
  if (editor.code) judge.prepare(language()).catch(() => {});
}
