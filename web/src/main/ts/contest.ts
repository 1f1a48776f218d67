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

/** Returns nothing unless the address holds a contest. */
export function fromAddress(hash: string): Contest | undefined {
  const parameters = new URLSearchParams(hash);
  const [apeach = [], ryan = []] = [parameters.get("info"), parameters.get("mine") ?? RINGS.map(() => 0).join()].map(
    (list) => list?.split(",").map((count) => (/^\d+$/.test(count) ? Number(count) : -1)),
  );
  return areArrows(apeach) && areArrows(ryan) ? { apeach, ryan } : undefined;
}
