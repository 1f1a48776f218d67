/**
 * A short test in Firefox and WebKit, which Playwright cannot drive as a system installs them. Each opens a page that has
 * Archery's in a frame, works it, and reports back.
 */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { PAGE, serve, solution } from "./browser.ts";

const BOOLEAN_SORT = "if ([1, 2].sort((a, b) => a > b)[0] !== 1 || [2, 1].sort((a, b) => a > b)[0] !== 2) return null;";

/** Each has its code, and the verdict, faults, hints and marked line that it must get. */
const CASES = [
  [solution("js").replace("[...shots, arrows]", "[...shots, 0]"), /^wrong .*arrow-count.* spare-arrows-lost $/],
  [solution("py").replace("margin > 0 and", "margin >= 0 and"), /^wrong false-win draw-counts-as-win $/],
  [solution("js", `${BOOLEAN_SORT} return [-1];`), /^wrong missed-win same-answer $/],
  ["function solution(n, info) {\n  info[11].x;\n}", /^wrong exception {2}info\[11]\.x;$/],
  ["function solution(n, info) {\n  x = = 1;\n}", /^error {3}x = = 1;$/],
  [solution("js", "solution(n, info);"), /^undecided exception/],
] as const;

const HARNESS = `<!doctype html><meta charset="utf-8"><iframe width="900" height="700"></iframe><script type="module">
  const frame = document.querySelector("iframe");
  const seen = [];
  for (const code of ${JSON.stringify(CASES.map(([code]) => code))}) {
    sessionStorage["archery.v2"] = JSON.stringify({ code, language: code.includes("def ") ? "python" : "javascript" });
    await new Promise((loaded) => Object.assign(frame, { onload: loaded, src: "page?" + seen.length }));
    const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)];
    all("#run")[0].click();
    while (!all("#progress")[0].hidden) await new Promise((later) => setTimeout(later, 50));
    seen.push([
      all("#report")[0].dataset.verdict || all("#status")[0].textContent,
      ...[".fault", ".hint"].map((part) => all(part).map((element) => element.dataset.kind)),
      all(".error-line").map((line) => line.textContent.trim()),
    ].join(" "));
  }
  fetch("seen?" + encodeURIComponent(JSON.stringify(seen)));
</script>`;

const miniBrowser = () =>
  execFileSync("sh", ["-c", "ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | tail -n 1"], { encoding: "utf8" }).trim();

for (const [engine, command] of [
  ["Firefox", (home: string) => ["firefox-esr", "--headless", "--profile", home]],
  ["WebKit", () => ["xvfb-run", "--auto-servernum", miniBrowser()]],
] as const) {
  test(`${engine} gives the verdicts that Chromium gives`, { timeout: 600_000 }, async (context) => {
    const reports = new EventTarget();
    const server = await serve((path) => {
      if (path.startsWith("/seen")) reports.dispatchEvent(new Event("seen"));
      return path === "/" ? HARNESS : path.startsWith("/page") ? readFileSync(PAGE) : "";
    });
    const home = mkdtempSync(`${tmpdir()}/archery-browser-`);
    const [program = "", ...options] = command(home);
    const browser = spawn(program, [...options, server.address], {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, HOME: home },
    });
    const ended = once(browser, "exit");
    context.after(async () => {
      if (browser.pid && browser.exitCode === null) process.kill(-browser.pid);
      await ended;
      server.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    });

    await Promise.race([once(reports, "seen"), ended]);

    const report = server.asked.find((path) => path.startsWith("/seen"));
    assert.ok(report, `${program} ended without a report`);
    const seen = JSON.parse(decodeURIComponent(report.replace("/seen?", "")));
    for (const [place, [, expected]] of CASES.entries()) assert.match(seen[place], expected);
  });
}
