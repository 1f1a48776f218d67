/** Drives the built page in the Chromium that is on the PATH. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const PAGE = "target/archery.html";
export const FROM_DISK = pathToFileURL(PAGE).href;

/** A wait this long only keeps a broken page from hanging the tests. */
const MILLIS_OF_A_HANG = 600_000;

export function launch(): Promise<Browser> {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

export async function open(browser: Browser, address = FROM_DISK, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await browser.newPage({ locale: "en-US", ...options });
  page.setDefaultTimeout(MILLIS_OF_A_HANG);
  await page.goto(address);
  return page;
}

/** Starts a server on loopback, which keeps the paths that it is asked for. */
export async function serve(contents: (path: string) => string | Buffer) {
  const asked: string[] = [];
  const server = createServer(({ url = "/" }, response) => {
    asked.push(url);
    response.setHeader(
      "Content-Type",
      url.endsWith("js") ? "text/javascript" : url.endsWith(".wasm") ? "application/wasm" : "text/html",
    );
    response.end(contents(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, asked, close: () => server.close() };
}

/** Returns one of the judge's right solutions, with a statement planted in it. */
export function solution(extension: "py" | "js", statement = "$&"): string {
  const right = readFileSync(`../judge/src/test/resources/solutions/right.${extension}`, "utf8");
  return right.replace(/(#|\/\/) FAULT/, statement);
}

/** A right solution that is quick enough to try on every input. A set of rings is a number, with the 1 ring as its top bit. */
export const QUICK = `function solution(n, info) {
  let best = 0, bestRings = 0;
  (function search(ring, left, margin, rings) {
    if (ring < 10) {
      if (left > info[ring]) search(ring + 1, left - info[ring] - 1, margin + 10 - ring, rings | 1 << ring);
      search(ring + 1, left, margin - (info[ring] ? 10 - ring : 0), rings);
    } else if (margin > 0 && margin * 16 + left > best || margin * 16 + left === best && rings > bestRings) {
      best = margin * 16 + left, bestRings = rings;
    }
  })(0, n, 0, 0);
  return best ? info.map((hits, ring) => ring === 10 ? best % 16 : (bestRings >> ring & 1) * (hits + 1)) : [-1];
}`;

export async function paste(page: Page, code: string): Promise<void> {
  await page.locator(".cm-content").press("Control+a");
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, code);
}

export async function start(page: Page, code: string): Promise<void> {
  await paste(page, code);
  await page.click("#run");
}

/** Waits for the check to end. It is stopped if it has found no fault in so many inputs. */
export async function finish(page: Page, enough = Number.POSITIVE_INFINITY) {
  await page.waitForFunction(
    (inputs) => {
      const tried = /Tried ([\d,]+)/.exec(document.querySelector("#status")?.textContent ?? "")?.[1] ?? "0";
      if (Number(tried.replaceAll(",", "")) >= inputs) document.querySelector<HTMLElement>("#run")?.click();
      return document.querySelector("#progress[hidden]");
    },
    enough,
    { polling: 50 },
  );
  return reportIn(page, "#report");
}

export async function reportIn(page: Page, selector: string) {
  const report = page.locator(selector);
  const kinds = (of: string) => report.locator(of).evaluateAll((all) => all.map((element) => element.dataset.kind));
  return {
    verdict: await report.getAttribute("data-verdict"),
    faults: await kinds(".fault"),
    hints: await kinds(".hint"),
    notes: await kinds(":scope > .note"),
    text: (await report.textContent()) ?? "",
  };
}

export async function check(page: Page, code: string, enough?: number) {
  await start(page, code);
  return finish(page, enough);
}
