/** The tabs for other languages and for exploring. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { check, FROM_DISK, launch, open, reportIn, solution } from "./browser.ts";

const browser = await launch();
after(() => browser.close());

test("typed answers get the diagnosis and a hint, and what is no list is not judged", async () => {
  const page = await open(browser, `${FROM_DISK}#other`);
  const wrong = new Function(
    "console",
    `${solution("js").replace("[...shots, arrows]", "[...shots, 0]")}; called = undefined; return solution`,
  );
  for (const row of await page.locator("#inputs tr").all()) {
    const [n, info] = (await row.locator("button").allTextContents()).map((text) => JSON.parse(text));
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
  assert.match((await reportIn(page, "#other-report")).text, /tried 12 of/);
});

test("the site's text fills in the verdict", async () => {
  const page = await open(browser, `${FROM_DISK}#other`);
  await page.fill(
    "#pasted",
    "입력값 〉\t1, [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]\n기댓값 〉\t[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]\n실행 결과 〉\t실행한 결괏값 [-1]이 기댓값 [1,0,0,0,0,0,0,0,0,0,0]과 다릅니다.",
  );
  await page.locator("#inputs tr:nth-child(2) [data-status=wrong]").waitFor();
  assert.deepEqual((await reportIn(page, "#other-report")).faults, ["missed-win"]);
  await page.fill("#pasted", "테스트 8 〉 실패");
  await page.locator("#other-problem", { hasText: "No test was found" }).waitFor();
});

test("a counterexample can be copied, and opens on the target", async () => {
  const page = await open(browser, FROM_DISK, { permissions: ["clipboard-read", "clipboard-write"] });
  await check(page, solution("js").replace("shots[low] > 답[low]", "false"));
  assert.equal(await page.textContent(".decides th"), "6");
  await page.getByText("Copy the test case").click();
  await page.getByText("Copied.").waitFor();
  assert.equal(
    await page.evaluate("navigator.clipboard.readText()"),
    "4, [2,0,0,0,1,1,0,0,0,0,0], [0,1,1,0,2,0,0,0,0,0,0]",
  );
  await page.getByText("Show it on the target").click();
  await page.locator("#score", { hasText: "the 6 ring has 0 arrows, against 2" }).waitFor();
  assert.equal(new URL(page.url()).hash, "#explore&info=2,0,0,0,1,1,0,0,0,0,0&mine=3,1,0,0,0,0,0,0,0,0,0");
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
    assert.match((await page.textContent("#explore-problem")) ?? "", /does not hold a contest/);
  }
});

test("nothing is wider than a phone", async () => {
  for (const locale of ["en", "ko"]) {
    const page = await open(browser, FROM_DISK, { locale, viewport: { width: 360, height: 740 } });
    await check(page, solution("js").replace("shots[low] > 답[low]", "false"));
    for (const tab of ["check", "other", "explore"]) {
      await page.click(`#to-${tab}`);
      await page.locator(`#${tab}`).waitFor();
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360, `${tab} in ${locale}`);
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
