export const RINGS = Array.from({ length: 11 }, (_, ring) => ring);
export const MOST_ARROWS = 10;

/** Both archers' arrows on each ring, from the 10 ring down. */
export interface Contest {
  apeach: number[];
  ryan: number[];
}

export const worth = (ring: number) => 10 - ring;
export const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
export const asList = (counts: number[]) => `[${counts}]`;

function areArrows(counts: number[]): boolean {
  return (
    counts.length === RINGS.length &&
    counts.every((count) => Number.isInteger(count) && count >= 0) &&
    sum(counts) <= MOST_ARROWS
  );
}

/** A placement that cannot be put on the target is left out. */
export function toAddress({ apeach, ryan }: Contest): string {
  return `#explore&info=${apeach}${areArrows(ryan) ? `&mine=${ryan}` : ""}`;
}

/** A list may have brackets and spaces, and the punctuation of the sentence that the address was copied from. */
const LIST = /\b(info|mine)=\[? *(\d+(?: *, *\d+)*)(?![.,]*\w)/g;

/** Returns the arrows of each archer that an address holds, and whether it has anything that cannot be read. */
export function fromAddress(hash: string): Partial<Contest> & { isDamaged: boolean } {
  // This undoes the percent encoding, and unlike decodeURIComponent accepts one that is cut off.
  const text = new URLSearchParams(`text=${hash.replaceAll("&", "%26")}`).get("text") ?? "";
  const held: Partial<Contest> = {};
  const rest = text.replace(LIST, (whole, name: string, list: string) => {
    const archer = name === "info" ? "apeach" : "ryan";
    const counts = list.split(",").map(Number);
    if (held[archer] || !areArrows(counts)) return whole;
    held[archer] = counts;
    return "";
  });
  return { ...held, isDamaged: /[\p{L}\d]/u.test(rest.replace(/^#explore|&amp;/g, "")) };
}
