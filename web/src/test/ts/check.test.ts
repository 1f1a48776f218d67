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
  assert.match(report.text, /after 10 s.*slower than Programmers.*x{999}/s);
  assert.ok(report.text.length < 6_000);
});

for (const [extension, loop] of [
  ["js", "while (n === 2);"],
  ["py", "while n == 2: print('x')"],
] as const) {
  test(`Stop ends an endless loop in .${extension} and names its input, and the next check works`, async () => {
    assert.equal((await check(page, solution(extension), 1)).verdict, "no-counterexample");
    await start(page, solution(extension, loop));
    await page.getByText("One call is taking long").waitFor();
    await page.click("#run");
    const report = await finish(page);
    assert.equal(report.verdict, "undecided");
    assert.match(report.text, /stopped on the input 2, \[.*endless loop/);
    assert.equal((await check(page, solution(extension), 1)).verdict, "no-counterexample");
  });
}

for (const [extension, loop, how] of [
  ["js", "for (;;);", "Stop"],
  ["js", "for (;;);", "an edit"],
  ["py", "while True: pass", "Stop"],
] as const) {
  test(`after ${how}, the worker of an endless loop in .${extension} is gone`, async () => {
    const own = await open(browser);
    await start(own, solution(extension, loop));
    await own.getByText("One call is taking long").waitFor();
    // These are the judge's, the solution's, and the spare that waits for the next job.
    const workers = own.workers();
    const closed = Promise.any(workers.map((worker) => worker.waitForEvent("close", { timeout: 60_000 })));
    await (how === "Stop" ? own.click("#run") : own.locator(".cm-content").press("a"));
    await closed;
    assert.deepEqual([workers.length, own.workers().length], [3, 2]);
    await own.close();
  });
}

test("a double click starts one check, and an early Stop blames no code", async () => {
  const own = await open(browser);
  await paste(own, solution("js", "return [-1];"));
  await own.dblclick("#run");
  assert.equal((await finish(own)).verdict, "wrong");
  await own.evaluate(() => {
    for (const _ of ["Check", "Stop"]) document.querySelector<HTMLElement>("#run")?.click();
  });
  await finish(own);
  assert.doesNotMatch((await own.textContent("#results")) ?? "", /outside solution|endless loop/);
  await own.close();
});

test("Stop during an endless sample call names no input", async () => {
  await start(page, "function solution(n, info) { for (;;); }\nsolution(1, []);");
  await page.getByText("One call is taking long").waitFor();
  await page.click("#run");
  assert.match((await finish(page)).text, /still in the code outside solution/);
});

test("a misspelt name is reported in the code's own language", async () => {
  assert.match((await check(page, "import copy\ndef Solution(n, info): pass")).text, /like this: def solution/);
  assert.match((await check(page, "function Solution(n, info) {}")).text, /like this: function solution/);
});

test("once the likeliest inputs pass, the page says that it is fine to stop", async () => {
  await start(page, solution("js"));
  await page.getByText("fine to stop").waitFor();
  await page.click("#run");
  assert.match((await finish(page)).text, /very likely right/);
});

test("the sample shows a diagnosis in Korean alone, and the code before it can be had back", async () => {
  const own = await open(browser, FROM_DISK, { locale: "ko" });
  await paste(own, "function solution(n, info) {}");
  await own.click("#sample");
  assert.deepEqual((await finish(own)).faults, ["tie-break"]);
  assert.doesNotMatch(`${await own.textContent(".conclusion")}${await own.textContent(".badge")}`, /[a-z]/);
  await own.click("#drafts summary");
  await own.click("#draft-list button");
  assert.equal(await own.textContent(".cm-content"), "function solution(n, info) {}");
  await own.close();
});

test("code from a blog is mended", async () => {
  const indented = solution("py", "return [-1]").replace(/^/gm, "  ").replaceAll("  ", "\u00A0 ");
  const report = await check(page, `\`\`\`python\n${indented.replace("def", "\u200Bdef")}\n\`\`\``);
  assert.deepEqual(report.hints, ["same-answer"]);
  assert.match((await page.textContent("#warning")) ?? "", /They were removed/);
});

test("the words around a block of code are removed, and can be had back", async () => {
  const post = `Here is my solution:\n\`\`\`js\n${solution("js", "return [-1];")}\`\`\`\nWhy does it fail?`;
  assert.deepEqual((await check(page, post)).faults, ["missed-win"]);
  assert.equal(await page.locator("#draft-list code").first().textContent(), "Here is my solution:");
});

test("code outside a block stays", async () => {
  const report = await check(page, "NONE = [-1]\n```python\ndef solution(n, info): return NONE\n```");
  assert.deepEqual(report.faults, ["missed-win"]);
});

test("Java is known however its brackets are spaced", async () => {
  await paste(page, "class Solution { public int []solution(int n, int []info) { return null; } }");
  assert.match((await page.textContent("#warning")) ?? "", /See Other languages/);
});

for (const [code, damage, line] of [
  ["def solution(n, info):\n    return [“-1”]", "signs", "    return [“-1”]"],
  ["function solution(n, info) {\n  return [–1];\n}", "signs", "  return [–1];"],
  ["제 풀이는 이렇습니다\ndef solution(n, info):\n    return [-1]", "words", "제 풀이는 이렇습니다"],
  ["So:\n```\ndef solution(n, info): pass\n```\nprints\n```\nNone\n```", "words", "So:"],
  ["1 def solution(n, info):\n2     x = 1\n3     return [-1]", "numbers", "1 def solution(n, info):"],
  ["def solution(n, info):\nreturn [-1]", "indentation", "return [-1]"],
  [
    "def solution(n, info):\n    return [-1]\n출처: https://example.com [블로그]",
    "source",
    "출처: https://example.com [블로그]",
  ],
  ["function solution(n, info) { return [-1]; }\ncs", "source", "cs"],
  ["def solution(n, info):\n    return [-1]\ninput()\n# 출처: a blog", "", "input()"],
] as const) {
  test(`the error in ${JSON.stringify(code)} is marked and explained, until the code is edited`, async () => {
    const report = await check(page, code);
    assert.deepEqual([report.verdict, report.hints], ["error", damage ? [`page.copied-code.${damage}`] : []]);
    assert.equal(await page.textContent(".error-line"), line);
    await page.locator(".cm-content").press("a");
    assert.equal(await page.locator(".error-line, #report > *").count(), 0);
  });
}

for (const [extension, statement, verdict, text] of [
  ["py", "import numpy", "unsupported", /does not have the module numpy.*no fault of yours/],
  ["js", "require('fs');", "unsupported", /does not have the module fs/],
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

test("an edit ends a check and removes its verdict, and Ctrl+Enter checks the new code", async () => {
  await start(page, solution("js", "if (n === 2) return null;"));
  await page.locator(".fault").waitFor();
  await paste(page, solution("js", "return [-1];"));
  await page.getByText("The code has changed since this check").waitFor();
  assert.equal(await page.locator(".conclusion").count(), 0);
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
