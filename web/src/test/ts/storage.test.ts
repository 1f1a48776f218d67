/** What the page keeps, over reloads and among tabs. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { FROM_DISK, launch, open, paste } from "./browser.ts";

const browser = await launch();
after(() => browser.close());

/** Its tabs share their local storage. */
async function newWindow() {
  const context = await browser.newContext({ locale: "en" });
  const tab = async (hash = "") => {
    const opened = await context.newPage();
    await opened.goto(FROM_DISK + hash);
    return opened;
  };
  return { context, tab };
}

const earlierCode = (page: Page) => page.locator("#draft-list code").allTextContents();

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
    await own.evaluate((text) => {
      sessionStorage.clear();
      localStorage.setItem("archery.v1", text);
    }, record);
    await own.reload();
    assert.match((await own.textContent(".cm-content")) ?? "", code);
    assert.equal(await own.textContent("#run"), run);
  }
  await own.close();
});

test("each tab keeps its own code, and that of a closed tab or of version 1 can be had back", async () => {
  const { context, tab } = await newWindow();
  const first = await tab();
  await first.evaluate(() => localStorage.setItem("archery.v1", '{"code":"oldest"}'));
  await paste(first, "one");
  const second = await tab();
  assert.equal(await second.textContent(".cm-content"), "one");
  await paste(first, "two");
  await second.reload();
  assert.equal(await second.textContent(".cm-content"), "one");
  await paste(second, "three");
  await first.reload();
  assert.equal(await first.textContent(".cm-content"), "two");

  await first.close();
  await second.reload();
  assert.deepEqual(await second.locator("#draft-list code").allTextContents(), ["two", "one", "oldest"]);
  second.on("dialog", (dialog) => dialog.accept());
  await second.click("#drafts summary");
  await second.click("#forget");
  await second.locator("#drafts").waitFor({ state: "hidden" });
  assert.equal(await (await tab()).textContent(".cm-content"), "three");
  await context.close();
});

test("code that a tab has inherited outlives an edit where it came from", async () => {
  const { context, tab } = await newWindow();
  const first = await tab();
  await paste(first, "original");
  const second = await tab();
  await first.locator(".cm-content").press("Backspace");
  await second.close();
  await first.reload();
  assert.deepEqual([await first.textContent(".cm-content"), await earlierCode(first)], ["origina", ["original"]]);
  await context.close();
});

test("the code of an open tab is not evicted, though older code is", async () => {
  const { context, tab } = await newWindow();
  const [first, second] = [await tab(), await tab()];
  await paste(second, "unfinished");
  for (let count = 10; count < 40; count++) await paste(first, `paste ${count}`);
  await second.close();
  await first.reload();
  const earlier = await earlierCode(first);
  assert.ok(earlier.includes("unfinished") && !earlier.includes("paste 10"), String(earlier));
  await context.close();
});

test("what version 2 stored opens whole", async () => {
  const { context, tab } = await newWindow();
  const stored = (code: string, savedAt: number) =>
    `{"code":"${code}","language":"javascript","typed":{"1,0,0,0,0,0,0,0,0,0,0":"[-1]"},"pasted":"글","answeredAt":1,"savedAt":${savedAt}}`;
  const records = Array.from({ length: 20 }, (_, age) => stored(`let v${age + 10};`, 100 - age));
  await (await tab()).evaluate((all) => {
    for (const [key, record] of all.entries()) localStorage.setItem(`archery.v2.${key}`, record);
  }, records);
  const page = await tab("#other");
  assert.deepEqual([await page.inputValue("#inputs input"), await page.inputValue("#pasted")], ["[-1]", "글"]);
  await page.click("#to-check");
  assert.deepEqual(
    [await page.textContent(".cm-content"), await page.inputValue("#language")],
    ["let v10;", "javascript"],
  );
  assert.equal((await earlierCode(page)).length, 19);
  await context.close();
});

test("clearing the answers leaves another tab's alone, and can be undone after a reload", async () => {
  const { context, tab } = await newWindow();
  const first = await tab("#other");
  await first.locator("#inputs input").first().fill("[-1]");
  const second = await tab("#other");
  await first.click("#other-clear");
  await second.reload();
  assert.equal(await second.inputValue("#inputs input"), "[-1]");
  await second.close();
  await first.reload();
  assert.equal(await first.inputValue("#inputs input"), "");
  await first.click("#other-restore");
  assert.equal(await first.inputValue("#inputs input"), "[-1]");
  await context.close();
});

test("a contest outlives a reload on another of the page's tabs", async () => {
  const address = "#explore&info=0,1,0,0,0,0,0,0,0,0,0&mine=1,0,0,0,0,0,0,0,0,0,0";
  const page = await open(browser, FROM_DISK + address);
  await page.click("#to-check");
  await page.reload();
  await page.click("#to-explore");
  await page.locator("#score strong").waitFor();
  assert.equal(new URL(page.url()).hash, address);
  await page.close();
});
