/** Times the page from opening to its first counterexample, each time in a new browser. Prints the median and the range. */
import { launch, open, solution, start } from "./browser.ts";

const RUNS = 5;
const WRONG = {
  JavaScript: solution("js").replace("shots[low] > 답[low]", "false"),
  Python: solution("py").replace("(margin, shots[::-1]) > (최고, 답[::-1])", "margin > 최고"),
};

const samples = new Map<string, number[]>();
const record = (name: string, millis: number) => samples.set(name, [...(samples.get(name) ?? []), Math.round(millis)]);

for (let run = 0; run < RUNS; run++) {
  for (const [language, code] of Object.entries(WRONG)) {
    const browser = await launch();
    const page = await open(browser);
    record(
      "Opening, until the whole page has loaded",
      await page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart"),
    );
    // Pyodide's own start is the life of the first worker that the judge's worker starts.
    let workers = 0;
    page.on("worker", (worker) => {
      const born = performance.now();
      if (++workers === 2 && language === "Python")
        worker.on("close", () => record("Pyodide's own start", performance.now() - born));
    });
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
