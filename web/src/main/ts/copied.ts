/** What copying from a blog or a chat does to code. */

const FENCE = /^\s*(```+[^`]*|~~~+\w*\s*)$/;
const SOLUTION = /\b(def|function) +solution\b|\bsolution *=|\bsolution *\(.*\) *\{/;
const STATEMENT = /^(import |from \S+ import |def |function |(const|let|var) \w|\w+ *=[^=])/m;

/** Returns the lines without their fences. Words around a lone block go too, unless they are code. */
function withoutFences(lines: string[]): string[] {
  const fences = lines.flatMap((line, place) => (FENCE.test(line) ? [place] : []));
  const isInside = (place: number) => fences.filter((fence) => fence < place).length % 2 === 1;
  const unfenced = (keeps: (place: number) => boolean) =>
    lines.filter((_, place) => !fences.includes(place) && keeps(place));
  const inside = unfenced(isInside);
  const outside = unfenced((place) => !isInside(place)).join("\n");
  if (outside.trim() === "" || SOLUTION.test(outside) || STATEMENT.test(outside) || !SOLUTION.test(inside.join("\n")))
    return unfenced(() => true);
  // Of several blocks, any could be a helper or just some output.
  return fences.length > 2 ? lines : inside;
}

/** Undoes what can be undone without a guess. */
export function mend(code: string): string {
  const lines = withoutFences(
    code
      .replace(/[\u200B-\u200D\u2060\uFEFF]/g, "")
      .replace(/\p{Zs}/gu, " ")
      .replace(/(?<=[^`\n])```\s*$/, "")
      .split("\n"),
  );
  const filled = lines.filter((line) => line.trim() !== "");
  let indent = /^\s*/.exec(filled[0] ?? "")?.[0] ?? "";
  while (!filled.every((line) => line.startsWith(indent))) indent = indent.slice(0, -1);
  return lines.map((line) => line.slice(indent.length)).join("\n");
}

/** Returns the keys of the messages on what else may keep it from running. Takes the line of the error, or 0. */
export function damageIn(code: string, errorLine: number): string[] {
  const lines = code.trimEnd().split("\n");
  const numbers = code.match(/^ *\d+/gm)?.map(Number) ?? [];
  const [first = Number.NaN] = numbers;
  const end = lines.slice(-3).join("\n");
  const blamed = lines[errorLine - 1] ?? "";
  const hasSource = /^[^#/\n]*((출처|source) *[:\]]|https?:\/\/|\bcs *$|Colored by)/im.test(end);
  const isSentence =
    /^(?!(def|import|from|for|if|while|class|return|function|let|const|var)\b)\p{L}+,? [^=(){}[\];]+$/u;
  return Object.entries({
    "page.copied-code.numbers": (numbers[1] === first + 1 && numbers[2] === first + 2) || /^\s*12345/.test(code),
    "page.copied-code.indentation": /^def .*:( *$|.{60})/m.test(code) && !/^[ \t]+\S/m.test(code),
    "page.copied-code.entities": /&[lg]t;/.test(code),
    "page.copied-code.source": hasSource,
    "page.copied-code.signs": /[‘’“”–—−≤≥≠×…]/.test(blamed.replace(/(#|\/\/).*/, "")),
    "page.copied-code.words": lines.some((line) => FENCE.test(line)) || (!hasSource && isSentence.test(blamed)),
  }).flatMap(([key, isSeen]) => (isSeen ? [key] : []));
}
