/** The tabs for other languages and for exploring. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { check, FROM_DISK, launch, open, reportIn, solution } from "./browser.ts";

const browser = await launch();
after(() => browser.close());

function isInView(page: Page, selector: string): Promise<boolean> {
  return page.locator(selector).evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
}

test("typed answers get the diagnosis and a hint, and what is no list is not judged", async () => {
  const page = await open(browser, `${FROM_DISK}#other`);
  const wrong = new Function(
    "console",
    `${solution("js").replace("[...shots, arrows]", "[...shots, 0]")}; called = undefined; return solution`,
  );
  for (const row of await page.locator("#inputs tr").all()) {
    const [n, info] = (await row.locator("button.value").allTextContents()).map((text) => JSON.parse(text));
    await row.locator("input").fill(wrong({ log() {} })(n, info).join(", "));
  }
  await page.locator("#inputs tr:last-child [data-status=wrong]").waitFor();
  const report = await reportIn(page, "#other-report");
  assert.deepEqual(
    [report.verdict, report.faults, report.hints],
    ["wrong", ["tie-break", "arrow-count"], ["spare-arrows-lost"]],
  );

  await page.locator("#inputs input").first().fill("[1,0,0");
  await page.locator("[data-status=unread]").waitFor();
  assert.deepEqual((await reportIn(page, "#other-report")).faults, report.faults);
});

test("pasted results replace what was typed, come into view, and outlive a reload", async () => {
  const page = await open(browser, `${FROM_DISK}#other`);
  assert.equal(await page.evaluate("scrollY"), 0);
  await page.locator("#inputs input").nth(0).fill("[-1]");
  await page.locator("#inputs input").nth(1).fill("[1,0,0,0,0,0,0,0,0,0,0]");
  await page.locator("#other-report", { hasText: "Inputs left: 11" }).waitFor();
  await page.fill(
    "#pasted",
    "입력값 〉\t1, [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]\n기댓값 〉\t[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]\n실행 결과 〉\t실행한 결괏값 [-1]이 기댓값 [1,0,0,0,0,0,0,0,0,0,0]과 다릅니다.",
  );
  await page.locator("#inputs tr:nth-child(2) [data-status=wrong]").waitFor();
  assert.ok(await isInView(page, "#other-report .conclusion"));
  await page.reload();
  assert.deepEqual((await reportIn(page, "#other-report")).faults, ["missed-win"]);
  assert.equal(await page.inputValue("#inputs input"), "[-1]");
  await page.locator("#inputs input").nth(1).fill("[1]");
  await page.press("#pasted", "Control+End");
  await page.press("#pasted", "Enter");
  assert.equal(await page.locator("#inputs input").nth(1).inputValue(), "[1]");
  await page.fill("#pasted", "테스트 8 〉 실패");
  await page.locator("#other-problem", { hasText: "No test was found" }).waitFor();
});

/** Returns the site's text for all inputs, with the last one right or wrong. */
async function results(page: Page, isRight: boolean): Promise<string> {
  const rows = await page.locator("#inputs tr").all();
  const tests = rows.map(async (row, place) => {
    const [n, info, expected] = await row.locator("button.value").allTextContents();
    const passes = isRight || place < rows.length - 1;
    const result = passes ? "테스트를 통과하였습니다." : `실행한 결괏값 [-1]이 기댓값 ${expected}과 다릅니다.`;
    return `테스트 ${place + 1}\n입력값 〉 ${n}, ${info}\n기댓값 〉 ${expected}\n실행 결과 〉 ${result}\n`;
  });
  return (await Promise.all(tests)).join("");
}

test("the newer of two pastes counts, above the older or below it", async () => {
  const page = await open(browser, `${FROM_DISK}#other`);
  for (const [isRight, where] of [
    [true, "Home"],
    [false, "Home"],
    [true, "Home"],
    [false, "End"],
    [true, "End"],
  ] as const) {
    await page.press("#pasted", `Control+${where}`);
    await page.keyboard.insertText(await results(page, isRight));
    await page.locator("#other-report", { hasText: isRight ? "All these answers are right" : "fails on" }).waitFor();
    assert.equal(await page.textContent("#other-problem"), "");
  }
});

test("answers that cannot be read, or that contradict each other, are not called right", async () => {
  const page = await open(browser, `${FROM_DISK}#other`);
  await page.fill("#pasted", await results(page, false));
  await page.fill("#pasted", (await results(page, true)) + (await results(page, false)));
  await page.locator("[data-status=conflict]").waitFor();
  assert.equal((await reportIn(page, "#other-report")).verdict, "undecided");
  await page.fill("#pasted", await results(page, true));
  await page.getByText("All these answers are right").waitFor();
  await page.locator("#inputs input").first().fill("[0,2,0");
  await page.locator("[data-status=unread]").waitFor();
  assert.equal((await reportIn(page, "#other-report")).verdict, "undecided");
});

test("a counterexample can be copied, and opens on the target", async () => {
  const page = await open(browser, FROM_DISK, { permissions: ["clipboard-read", "clipboard-write"] });
  await check(page, solution("js").replace("shots[low] > 답[low]", "false"));
  assert.equal(await page.textContent(".decides th"), "5");
  await page.getByText("Copy the test case").click();
  await page.getByText("Copied.").waitFor();
  assert.equal(
    await page.evaluate("navigator.clipboard.readText()"),
    "4, [2,0,0,0,2,0,0,0,0,0,0], [0,1,1,1,0,1,0,0,0,0,0]",
  );
  await page.getByText("Show it on the target").click();
  await page.locator("#score", { hasText: "the 5 ring has 0 arrows, against 1" }).waitFor();
  assert.equal(await page.textContent("#counts .decides th"), "5");
  assert.equal(await page.getAttribute(".ring.deciding", "data-ring"), "5");
  assert.equal(await page.textContent("#clear"), "Remove Ryan's arrows");
  assert.equal(new URL(page.url()).hash, "#explore&info=2,0,0,0,2,0,0,0,0,0,0&mine=3,1,0,0,0,0,0,0,0,0,0");
});

test("arrows are set by pointer or keyboard, and the address follows", async () => {
  const page = await open(browser, `${FROM_DISK}#explore&info=0,1,0,0,0,0,0,0,0,0,0`);
  assert.match((await page.textContent("#score")) ?? "", /Arrows placed: 0. Ryan must shoot exactly 1/);
  assert.match((await page.textContent("#ranking li:nth-child(2)")) ?? "", /loses by 1.*smaller by 2/);
  await page.click(".ring[data-ring='0']");
  assert.match((await page.textContent("#score")) ?? "", /Ryan 10, Apeach 9: Ryan wins by 1.That is the best/);
  await page.getByLabel("Apeach, the 10 ring").press("ArrowUp");
  await page.click(".arrow.ryan");
  assert.equal(new URL(page.url()).hash, "#explore&info=1,1,0,0,0,0,0,0,0,0,0&mine=0,0,0,0,0,0,0,0,0,0,0");
  await page.getByLabel("Apeach, the 0 ring").fill("9");
  assert.equal(await page.inputValue("#counts tr:last-child input"), "0");
});

test("an address that holds no contest is named as such", async () => {
  for (const info of ["11,0,0,0,0,0,0,0,0,0,0", "1,,0,0,0,0,0,0,0,0,0", "1,0", "<b>"]) {
    const page = await open(browser, `${FROM_DISK}#explore&info=${info}`);
    assert.match((await page.textContent("#ranking li")) ?? "", /^\[0,2,2,0,1,0,0,0,0,0,0]/);
    assert.match((await page.textContent("#explore-problem")) ?? "", /holds no contest/);
  }
});

test("an intact list opens, whatever stands around it", async () => {
  const arrows = "0,1,0,0,0,0,0,0,0,0,0";
  const page = await open(browser);
  for (const hash of [
    `info=${arrows}`,
    `explore&info=${arrows}.`,
    `explore&info=${arrows}),`,
    `explore&info=[${arrows}]`,
    `explore?info=%5B${arrows.replaceAll(",", "%2C%20")}%5D`,
  ]) {
    await page.goto(`${FROM_DISK}#${hash}`);
    await page.waitForURL(/&mine=/);
    assert.match(page.url(), new RegExp(`#explore&info=${arrows}&`));
    assert.equal(await page.textContent("#explore-problem"), "", hash);
  }
});

test("a damaged address keeps what was valid, and says so", async () => {
  const arrows = "0,1,0,0,0,0,0,0,0,0,0";
  const none = "0,0,0,0,0,0,0,0,0,0,0";
  for (const [damaged, kept] of [
    [`explore&info=${arrows}&mine=1,0`, `info=${arrows}&mine=${none}`],
    [`explore&info=${arrows}&mi`, `info=${arrows}&mine=${none}`],
    [`xplore&info=${arrows}`, `info=${arrows}&mine=${none}`],
    [`explore&info=0,1&mine=${arrows}`, `info=${none}&mine=${arrows}`],
  ]) {
    const page = await open(browser, `${FROM_DISK}#${damaged}`);
    await page.click("#switch");
    assert.match((await page.textContent("#explore-problem")) ?? "", /일부가 깨져/);
    assert.equal(new URL(page.url()).hash, `#explore&${kept}`);
    await page.close();
  }
});

test("on a phone, a diagnosis and the effect of Try it come into view", async () => {
  const page = await open(browser, FROM_DISK, { viewport: { width: 360, height: 640 } });
  await check(page, solution("js", "return [-1];"));
  assert.ok(await isInView(page, ".conclusion"));
  await page.click("#to-explore");
  await page.locator("#ranking button").last().click();
  assert.ok(await isInView(page, "#score"));
});

test("on a phone, each value of a test case has its heading, and no total is split", async () => {
  const page = await open(browser, `${FROM_DISK}#other`, { viewport: { width: 360, height: 640 } });
  await page.locator("#inputs input").last().fill("[0,1,1,1,1,1,1,1,1,2,0]");
  await page.getByTitle("See why it is wrong").click();
  assert.ok(await isInView(page, "#other-report .conclusion"));
  const headings = await page
    .locator("#inputs tr:first-child [data-heading]")
    .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell, "::before").content));
  assert.deepEqual(headings, ['"n"', '"info"', '"return"', '"returned"']);
  const lines = await page.locator("tfoot .score").evaluateAll((all) => all.map((one) => one.getClientRects().length));
  assert.deepEqual(lines, [1, 1, 1, 1]);
});

test("nothing is cut off at any width", async () => {
  for (const locale of ["en", "ko"]) {
    const page = await open(browser, FROM_DISK, { locale });
    await check(page, solution("js").replace("shots[low] > 답[low]", "false"));
    await page.click("#to-other");
    await page.locator("#inputs input").first().fill("[0,1,1,1,1,1,1,1,1,0,2]");
    await page.locator("#other-report .fault").waitFor();
    for (const tab of ["#check", "#other", "#explore&info=2,0,0,0,2,0,0,0,0,0,0&mine=3,1,0,0,0,0,0,0,0,0,0"]) {
      await page.goto(FROM_DISK + tab);
      for (const width of [320, 360, 480, 704, 720, 880, 930, 1280]) {
        await page.setViewportSize({ width, height: 740 });
        const tooWide = await page
          .locator("html, section, section > div, .card, td, input")
          .evaluateAll((all) =>
            all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.outerHTML.slice(0, 80)),
          );
        assert.deepEqual(tooWide, [], `${tab} in ${locale} at ${width}`);
      }
    }
  }
});

test("every message that the page names exists", () => {
  const messages = readFileSync("../judge/src/main/resources/dev/archery/judge/text/messages.properties", "utf8");
  const keys = readdirSync("src/main", { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(ts|html|java)$/.test(file))
    .flatMap((file) => readFileSync(`src/main/${file}`, "utf8").match(/(?<=")(page|label)\.[\w.-]+(?=")/g) ?? []);
  assert.ok(keys.length > 0);
  assert.deepEqual(
    keys.filter((key) => !messages.includes(`\n${key}=`)),
    [],
  );
});
