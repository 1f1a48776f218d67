/** What copying from a blog or a chat does to code. */

/** Undoes what can be undone without a guess. */
export function mend(code: string): string {
  const lines = code
    .replace(/[\u200B-\u200D\u2060\uFEFF]/g, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/(?<=[^`\n])```\s*$/, "")
    .split("\n")
    .filter((line) => !/^\s*(```+[^`]*|~~~+\w*\s*)$/.test(line));
  const filled = lines.filter((line) => line.trim() !== "");
  let indent = /^\s*/.exec(filled[0] ?? "")?.[0] ?? "";
  while (!filled.every((line) => line.startsWith(indent))) indent = indent.slice(0, -1);
  return lines.map((line) => line.slice(indent.length)).join("\n");
}

/** Returns the keys of the messages on what else may keep it from running. */
export function damageIn(code: string): string[] {
  const numbers = code.match(/^ *\d+/gm)?.map(Number) ?? [];
  const [first = Number.NaN] = numbers;
  const end = code.trimEnd().split("\n").slice(-3).join("\n");
  return Object.entries({
    "page.copied-code.numbers": (numbers[1] === first + 1 && numbers[2] === first + 2) || /^\s*12345/.test(code),
    "page.copied-code.indentation": /^def .*:( *$|.{60})/m.test(code) && !/^[ \t]+\S/m.test(code),
    "page.copied-code.entities": /&[lg]t;/.test(code),
    "page.copied-code.source": /^[^#/\n]*((출처|source) *[:\]]|https?:\/\/|\bcs *$|Colored by)/im.test(end),
  }).flatMap(([key, isSeen]) => (isSeen ? [key] : []));
}
