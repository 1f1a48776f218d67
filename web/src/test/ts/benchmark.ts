/** Times the page from opening to its first counterexample, each time in a new browser. Prints the median and the range. */
import { readFileSync } from "node:fs";
import { launch, open, serve, solution, start } from "./browser.ts";

const RUNS = 5;
const WRONG = {
  JavaScript: solution("js").replace("shots[low] > 답[low]", "false"),
  Python: solution("py").replace("(margin, shots[::-1]) > (최고, 답[::-1])", "margin > 최고"),
};

const PAGE_WITH_PYODIDE = `<link rel="icon" href="data:,"><script>
  const script = "(await import(location.origin + '/pyodide.mjs')).loadPyodide().then(() => postMessage(0))";
  const before = performance.now();
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
  const started = new Promise((resolve) => (worker.onmessage = () => resolve(performance.now() - before)));
</script>`;

const samples = new Map<string, number[]>();
const record = (name: string, millis: number) => samples.set(name, [...(samples.get(name) ?? []), Math.round(millis)]);

/** Pyodide as its makers ship it, in a worker, with its files served over loopback. */
async function timePyodide(): Promise<number> {
  const server = await serve((path) =>
    path === "/" ? PAGE_WITH_PYODIDE : readFileSync(`node_modules/pyodide${path}`),
  );
  const browser = await launch();
  const page = await open(browser, server.address);
  const millis = await page.evaluate<number>("started");
  await browser.close();
  server.close();
  return millis;
}

for (let run = 0; run < RUNS; run++) {
  record("Pyodide's own start", await timePyodide());
  for (const [language, code] of Object.entries(WRONG)) {
    const browser = await launch();
    const page = await open(browser);
    record(
      "Opening, until the whole page has loaded",
      await page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart"),
    );
    const pasted = performance.now();
    await start(page, code);
    await page.waitForFunction("document.querySelector('.fault')", null, { polling: 20 });
    record(`${language}, from pasting to the first counterexample`, performance.now() - pasted);
    await page.waitForFunction("document.querySelector('.hint')", null, { polling: 20 });
    record(`${language}, from pasting to the hint`, performance.now() - pasted);
    await browser.close();
  }
}
for (const [name, millis] of samples) {
  millis.sort((a, b) => a - b);
  console.log(`${name}: ${millis[millis.length >> 1]} ms (${millis[0]} to ${millis.at(-1)})`);
}
