import { readdirSync, readFileSync } from "node:fs";

/** These come inside other things, where the bundler cannot see them. */
const BUILT_IN = [
  "TeaVM's class library and run time\nhttps://teavm.org\nLicence: Apache-2.0",
  "CPython and the libraries that it is built with, inside Pyodide\nhttps://docs.python.org/3/license.html\nLicence: PSF-2.0, and those listed there",
  "Emscripten's run time, inside Pyodide\nhttps://emscripten.org\nLicence: MIT",
];

function notice(folder: string): string {
  const { name, version, license, homepage, repository } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  if (!license) throw new Error(`${name} is bundled, but declares no licence.`);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => `\n${readFileSync(`${folder}/${file}`, "utf8").trim()}`);
  return [`${name} ${version}`, homepage ?? repository?.url ?? repository, `Licence: ${license}`, ...texts].join("\n");
}

/** Returns the notices of the packages from which some files come. */
export function notices(files: string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return [...BUILT_IN, ...[...folders].sort().map(notice)].join("\n\n----\n\n");
}
