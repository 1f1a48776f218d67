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

/** Returns the arrows of each archer that an address holds, and whether it has anything that cannot be read. */
export function fromAddress(hash: string): Partial<Contest> & { isDamaged: boolean } {
  const parameters = new URLSearchParams(hash.replace(/^#explore(&|$)/, ""));
  const arrows = (name: string) => {
    const counts = parameters
      .get(name)
      ?.split(",")
      .map((count) => (/^\d+$/.test(count) ? Number(count) : -1));
    return counts && areArrows(counts) ? counts : undefined;
  };
  const [apeach, ryan] = [arrows("info"), arrows("mine")];
  const readable = apeach ? (ryan ? 2 : 1) : 0;
  return { ...(apeach && { apeach }), ...(ryan && { ryan }), isDamaged: [...parameters].length !== readable };
}
