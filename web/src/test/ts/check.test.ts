/** The page's own part in a check: its limits, its honesty about the browser, and what it keeps to itself. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { check, FROM_DISK, finish, launch, open, PAGE, paste, QUICK, serve, solution, start } from "./browser.ts";

const browser = await launch();
const page = await open(browser);
after(() => browser.close());

test("the compiled solver agrees on all inputs with a solution that the JVM proves", async () => {
  const report = await check(page, QUICK);
  assert.equal(report.verdict, "proved");
  assert.match(report.text, /right on all 352,715 inputs/);
});

test("endless printing is cut short, ends at the time limit, and is not called wrong", async () => {
  await start(page, solution("js", "for (;;) console.log('x'.repeat(999));"));
  await page.click("#switch");
  assert.equal(await page.textContent("#run"), "멈추기");
  await page.click("#switch");
  const report = await finish(page);
  assert.deepEqual([report.verdict, report.faults], ["undecided", ["timeout"]]);
  assert.match(report.text, /after 10 s.*slower than the site.*x{999}/s);
  assert.ok(report.text.length < 6_000);
});

for (const [extension, loop] of [
  ["js", "for (;;);"],
  ["py", "while True: print('x')"],
] as const) {
  test(`Stop ends an endless loop in .${extension}, and the next check works`, async () => {
    assert.equal((await check(page, solution(extension), 1)).verdict, "no-counterexample");
    await start(page, solution(extension, loop));
    await page.getByText("Tried 0 of").waitFor();
    await page.click("#run");
    assert.match((await finish(page)).text, /^undecided: stopped before the first input/);
    assert.equal((await check(page, solution(extension), 1)).verdict, "no-counterexample");
  });
}

for (const [extension, statement, verdict, text] of [
  ["py", "import numpy", "error", /does not have the module numpy.*no fault of yours/],
  ["js", "require('fs');", "error", /does not have the module fs/],
  ["js", "solution(n, info);", "undecided", /less stack or memory/],
  ["js", "process.hrtime.bigint();", "undecided", /a browser lacks/],
  ["js", "{", "error", /Unexpected end of input/],
  ["js", "Buffer.alloc(1);", "undecided", /a browser lacks/],
  ["py", "__import__('threading').Thread().start()", "undecided", /a browser lacks/],
  [
    "py",
    "import sys, functools; sys.setrecursionlimit(10**6); f = functools.cache(lambda k: k and f(k - 1)); f(10**5)",
    "undecided",
    /less stack or memory/,
  ],
] as const) {
  test(`the solution is not blamed for ${statement}`, async () => {
    const report = await check(page, solution(extension, statement), 1);
    assert.equal(report.verdict, verdict);
    assert.match(report.text, text);
  });
}

test("an edit ends a check and marks its verdict, and Ctrl+Enter checks the new code", async () => {
  await start(page, solution("js"));
  await page.getByText(/^Tried [1-9]/).waitFor();
  await paste(page, solution("js", "return [-1];"));
  await page.getByText("The code has changed since this check").waitFor();
  await page.keyboard.press("Control+Enter");
  assert.deepEqual((await finish(page)).faults, ["missed-win"]);
});

test("the names of a browser's globals are free, as on the site", async () => {
  const code = solution("js", "location = name = self = close = n; if (location + name !== 2 * n) return null;");
  assert.equal((await check(page, code, 1)).verdict, "no-counterexample");
});

test("what a solution returns, throws or prints stays text", async () => {
  const markup = "<img id=planted src=x>\u202e";
  const report = await check(
    page,
    solution("js", `console.log("${markup}"); if (n === 1) return "${markup}"; throw Error("${markup}");`),
  );
  assert.deepEqual(report.faults, ["shape", "exception"]);
  assert.equal(report.text.split("<img id=planted src=x><U+202E>").length - 1, 4);
  assert.equal(await page.locator("#planted").count(), 0);
});

test("on a server it works too, and neither the page nor a solution can send anything", async () => {
  const server = await serve(() => readFileSync(PAGE));
  const hosted = await open(browser, server.address);
  const sending = `import("${server.address}import.js").catch(() => {});
    const request = new XMLHttpRequest(); request.open("GET", "${server.address}request", false); request.send();`;
  const report = await check(hosted, solution("js", sending));
  assert.match(report.text, /threw NetworkError/);
  assert.equal(
    await hosted.evaluate(
      (address) =>
        fetch(address).then(
          () => "sent",
          () => "refused",
        ),
      server.address,
    ),
    "refused",
  );
  assert.equal((await check(hosted, solution("py", "return [-1]"))).faults[0], "missed-win");
  assert.deepEqual(server.asked, ["/"]);
  await hosted.close();
  server.close();
});

test("the code and the chosen language outlive a reload, but never reach the address", async () => {
  const own = await open(browser, FROM_DISK, { locale: "ko-KR" });
  assert.equal(await own.textContent("#run"), "검사하기");
  await paste(own, "function solution(n, info) {}");
  await own.click("#switch");
  await own.reload();
  assert.equal(await own.textContent(".cm-content"), "function solution(n, info) {}");
  assert.deepEqual(
    [await own.inputValue("#language"), await own.textContent("#run"), own.url()],
    ["javascript", "Check", FROM_DISK],
  );
  await own.close();
});

test("what version 1 stored opens, and a broken record does no harm", async () => {
  const own = await open(browser);
  for (const [record, code, run] of [
    ['{"code":"let 답;","language":"javascript","locale":"ko"}', /^let 답;$/, "검사하기"],
    ["{", /^Paste your/, "Check"],
  ] as const) {
    await own.evaluate((text) => localStorage.setItem("archery.v1", text), record);
    await own.reload();
    assert.match((await own.textContent(".cm-content")) ?? "", code);
    assert.equal(await own.textContent("#run"), run);
  }
  await own.close();
});

test("a file opens as editors save it, or the page says why not", async () => {
  const code = "def solution(n, info): pass # 답";
  for (const [buffer, shown, warning] of [
    [Buffer.from(`\uFEFF${code}\r\n`), code, ""],
    [Buffer.from("PK\0\0"), code, "not a file of source code"],
    [Buffer.from([0x23, 0xb4, 0xe4]), "#\uFFFD\uFFFD", "not in UTF-8"],
    [Buffer.from(`\uFEFF${code}`, "utf16le"), code, ""],
    [
      Buffer.from("class Solution { public int[] solution(int n, int[] info) {} }"),
      "class Solution",
      "Other languages",
    ],
  ] as const) {
    await page.setInputFiles("#file", { name: "풀이", mimeType: "", buffer });
    await page.locator("#warning", { hasText: warning || /^$/ }).waitFor({ state: "attached" });
    await page.locator(".cm-content", { hasText: shown }).waitFor();
  }
});
