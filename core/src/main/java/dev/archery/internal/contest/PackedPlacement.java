package dev.archery.internal.contest;

import dev.archery.knapsack.Puzzle;

/** An outcome of a {@link PuzzleContest}, with four bits for each ring, scored on all rings at once. */
final class PackedPlacement extends Placement {
    /** What each set of rings is worth. */
    private static final byte[] WORTH = new byte[1 << Puzzle.RINGS];

    static {
        for (int rings = 1; rings < WORTH.length; rings++) {
            WORTH[rings] = (byte) (WORTH[rings & (rings - 1)] + Puzzle.RINGS - Integer.numberOfTrailingZeros(rings));
        }
    }

    private final long shots;

    private PackedPlacement(PuzzleContest contest, long margin, long shots) {
        super(contest, margin);
        this.shots = shots;
    }

    static Placement score(PuzzleContest contest, long hits, int taken) {
        long ones = Nibbles.ones(taken);
        long takenHits = hits & (ones * 0xF);
        long spare = contest.arrows() - Nibbles.sum(takenHits) - Integer.bitCount(taken);
        if (spare < 0) {
            throw new IllegalArgumentException("those rings take more than Ryan's " + contest.arrows() + " arrows");
        }
        int margin = WORTH[taken] - WORTH[contest.hitRings() & ~taken];
        return new PackedPlacement(contest, margin, takenHits + ones + (spare << 40));
    }

    @Override
    public long shots(int ring) {
        return (shots >>> (4 * ring)) & 0xF;
    }

    @Override
    public long[] shots() {
        long[] unpacked = new long[Rules.CLASSIC_RINGS];
        for (int ring = 0; ring < Rules.CLASSIC_RINGS; ring++) {
            unpacked[ring] = shots(ring);
        }
        return unpacked;
    }

    @Override
    public int[] shotsAsInts() {
        int[] unpacked = new int[Rules.CLASSIC_RINGS];
        for (int ring = 0; ring < Rules.CLASSIC_RINGS; ring++) {
            unpacked[ring] = (int) shots(ring);
        }
        return unpacked;
    }
}
