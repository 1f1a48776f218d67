package dev.archery.benchmarks.plain;

/** Tries all 1,024 sets of rings. Bit {@code i} of a mask takes ring {@code i}, which is worth {@code 10 - i}. */
public final class PlainBitmask {
    public int[] solution(int n, int[] info) {
        int[] best = {-1};
        int bestMargin = 0;
        for (int mask = 0; mask < 1 << 10; mask++) {
            int[] shots = new int[11];
            int spare = n;
            int margin = 0;
            for (int ring = 0; ring < 10; ring++) {
                if ((mask >> ring & 1) == 1) {
                    shots[ring] = info[ring] + 1;
                    spare -= shots[ring];
                    margin += 10 - ring;
                } else if (info[ring] > 0) {
                    margin -= 10 - ring;
                }
            }
            shots[10] = spare;
            // The 0 ring decides a tie first. After that the later mask wins, since a higher bit is a lower ring.
            if (spare >= 0 && (margin > bestMargin || (margin == bestMargin && margin > 0 && spare >= best[10]))) {
                best = shots;
                bestMargin = margin;
            }
        }
        return best;
    }
}
