package dev.archery.internal;

/** An outcome of a {@link PuzzleContest}, with four bits for each ring, scored on all rings at once. */
final class PackedPlacement extends Placement {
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
        int margin = worth(taken) - worth(contest.hitRings() & ~taken);
        return new PackedPlacement(contest, margin, takenHits + ones + (spare << 40));
    }

    /** Adds up a set's values. Each mask holds the rings whose value has one binary digit: 1, 2, 4 or 8. */
    private static int worth(int rings) {
        return Integer.bitCount(rings & 0b10_1010_1010)
                + 2 * Integer.bitCount(rings & 0b01_1001_1001)
                + 4 * Integer.bitCount(rings & 0b00_0111_1000)
                + 8 * Integer.bitCount(rings & 0b00_0000_0111);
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
