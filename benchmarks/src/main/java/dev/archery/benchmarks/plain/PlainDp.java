package dev.archery.benchmarks.plain;

/** Dynamic programming: {@code best[i][a]} is the widest margin on the first {@code i} rings with up to {@code a} arrows. */
public final class PlainDp {
    public int[] solution(int n, int[] info) {
        int[][] best = new int[11][n + 1];
        for (int ring = 0; ring < 10; ring++) {
            for (int arrows = 0; arrows <= n; arrows++) {
                int conceded = best[ring][arrows] - (info[ring] > 0 ? 10 - ring : 0);
                best[ring + 1][arrows] = Math.max(conceded, marginIfTaken(best, info, ring, arrows));
            }
        }
        // The tie-break is in the way back. Spend the fewest arrows, so that the 0 ring gets the most.
        int arrows = 0;
        while (best[10][arrows] < best[10][n]) {
            arrows++;
        }
        int[] shots = new int[11];
        shots[10] = n - arrows;
        // Then go from the lowest ring up, and take each one that a best placement can have.
        for (int ring = 9; ring >= 0; ring--) {
            if (marginIfTaken(best, info, ring, arrows) == best[ring + 1][arrows]) {
                shots[ring] = info[ring] + 1;
                arrows -= shots[ring];
            }
        }
        return best[10][n] > 0 ? shots : new int[] {-1};
    }

    private static int marginIfTaken(int[][] best, int[] info, int ring, int arrows) {
        return arrows > info[ring] ? best[ring][arrows - info[ring] - 1] + 10 - ring : Integer.MIN_VALUE;
    }
}
