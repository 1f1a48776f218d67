/** Writes `target/archery.html`, once TeaVM has compiled the Java. */
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { unzipSync, zipSync } from "fflate";
import { notices } from "./notices.ts";

const LARGEST_PAGE = 10_000_000;
const DRIVERS = "../judge/src/main/resources/dev/archery/judge/language";

const drivers: Plugin = {
  name: "drivers",
  setup(bundler) {
    bundler.onResolve({ filter: /^driver:/ }, ({ path }) => ({
      path: path.replace("driver:", ""),
      namespace: "driver",
    }));
    bundler.onLoad({ filter: /./, namespace: "driver" }, ({ path }) => ({
      contents: readFileSync(`${DRIVERS}/${path}`),
      loader: "text",
    }));
  },
};

/** The files that the bundles so far were made from. */
const bundled: string[] = [];

async function bundle(file: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [`src/main/${file}`],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    charset: "utf8",
    format: "iife",
    alias: { archery: "./target/teavm/archery.js" },
    // Pyodide uses these only outside a browser.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"page:/"' },
    plugins: [drivers],
  });
  bundled.push(...Object.keys(metafile.inputs));
  return outputFiles.map((output) => output.text).join("");
}

function packed(name: string, contents: string | Uint8Array): string {
  return `<script type="text/plain" id="${name}">${gzipSync(contents, { level: 9 }).toString("base64")}</script>`;
}

const script = await bundle("ts/main.ts");
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'unsafe-eval'`,
  "worker-src data:",
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];
const parts: Record<string, string> = {
  policy: policy.join("; "),
  style: `<style>${await bundle("page/style.css")}</style>`,
  scripts: [
    `<script>${script}</script>`,
    packed("judge-worker", await bundle("ts/workers/judge-worker.ts")),
    packed("javascript-worker", await bundle("ts/workers/javascript-worker.ts")),
    packed("python-worker", await bundle("ts/workers/python-worker.ts")),
    packed("python-wasm", readFileSync("node_modules/pyodide/pyodide.asm.wasm")),
    // Compressed as a whole, the archive is an eighth smaller than file by file.
    packed(
      "python-library",
      zipSync(unzipSync(readFileSync("node_modules/pyodide/python_stdlib.zip")), {
        level: 0,
        mtime: "2000-01-01T00:00",
      }),
    ),
  ].join("\n"),
  notices: notices(bundled).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const page = readFileSync("src/main/page/index.html", "utf8").replace(/\{\{(\w+)}}/g, (_, name) => parts[name] ?? "");
if (Buffer.byteLength(page) >= LARGEST_PAGE)
  throw new Error(`The page has ${Buffer.byteLength(page)} bytes, which is 10 MB or more.`);
writeFileSync("target/archery.html", page);
