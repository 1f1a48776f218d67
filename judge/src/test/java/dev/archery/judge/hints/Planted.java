package dev.archery.judge.hints;

import dev.archery.Contest;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A solution as people write one, which is right until one of its parts is replaced. It shares no code with the models. */
final class Planted {
    enum Style {
        TAKES_FIRST,
        CONCEDES_FIRST,
        COUNTS_IN_BITS,
        BREADTH_FIRST,
        TRIES_EVERY_COUNT
    }

    int n;
    int[] info;

    IntPredicate mayTake = ring -> ring < 10;
    IntPredicate goesToApeach = ring -> info[ring] > 0;
    IntBinaryOperator score = (ryan, apeach) -> ryan - apeach;
    int leastToWin = 1;
    boolean mayRepeat;

    /** Takes the arrows on the 0 ring, and those that are left. */
    IntBinaryOperator zeroRing = Integer::sum;

    Predicate<int[]> isAllowed = shots -> true;

    /** Takes a new placement, and the best so far. */
    BiPredicate<int[], int[]> winsTie = (shots, best) -> Arrays.compare(reversed(shots), reversed(best)) > 0;

    private int[] best;
    private int top;

    static int[] reversed(int[] shots) {
        return IntStream.range(0, shots.length)
                .map(ring -> shots[shots.length - 1 - ring])
                .toArray();
    }

    int[] solve(Style style, Contest input) {
        n = (int) input.arrows();
        info = IntStream.range(0, 11).map(ring -> (int) input.hits(ring)).toArray();
        best = new int[] {-1};
        top = leastToWin - 1;
        if (style == Style.COUNTS_IN_BITS) {
            for (int bits = 0; bits < 1 << 11; bits++) {
                int[] shots = new int[11];
                for (int ring = 0; ring < 11; ring++) {
                    shots[ring] = (bits >> ring & 1) == 1 && mayTake.test(ring) ? info[ring] + 1 : 0;
                }
                offer(shots, n - Arrays.stream(shots).sum());
            }
        } else if (style == Style.BREADTH_FIRST) {
            searchByLevel();
        } else if (style == Style.TRIES_EVERY_COUNT) {
            tryEveryCount(new int[11], 0, n);
        } else {
            search(new int[11], 0, n, style == Style.TAKES_FIRST);
        }
        return best;
    }

    private void search(int[] shots, int ring, int left, boolean takesFirst) {
        if (ring == 11) {
            offer(shots.clone(), left);
            return;
        }
        for (boolean takes : new boolean[] {takesFirst, !takesFirst}) {
            shots[ring] = takes ? info[ring] + 1 : 0;
            if (!takes || (mayTake.test(ring) && shots[ring] <= left)) {
                if (takes && mayRepeat && left >= 2 * shots[ring]) {
                    search(shots, ring, left - shots[ring], takesFirst);
                    shots[ring] = info[ring] + 1;
                }
                search(shots, ring + 1, left - shots[ring], takesFirst);
            }
        }
    }

    private void searchByLevel() {
        Deque<int[]> queue = new ArrayDeque<>(List.of(new int[0]));
        while (!queue.isEmpty()) {
            int[] shots = queue.remove();
            int left = n - Arrays.stream(shots).sum();
            if (left <= 0 || shots.length == 11) {
                offer(Arrays.copyOf(shots, 11), left);
            } else {
                int[] taking = Arrays.copyOf(shots, shots.length + 1);
                queue.add(taking.clone());
                taking[shots.length] = info[shots.length] + 1;
                queue.add(taking);
            }
        }
    }

    private void tryEveryCount(int[] shots, int ring, int left) {
        if (ring == 10) {
            offer(shots.clone(), left);
            return;
        }
        for (shots[ring] = Math.min(left, info[ring] + 1); shots[ring] >= 0; shots[ring]--) {
            tryEveryCount(shots, ring + 1, left - shots[ring]);
        }
    }

    private void offer(int[] shots, int left) {
        int ryan = 0;
        int apeach = 0;
        for (int ring = 0; ring < 11; ring++) {
            ryan += shots[ring] > info[ring] ? 10 - ring : 0;
            apeach += shots[ring] <= info[ring] && goesToApeach.test(ring) ? 10 - ring : 0;
        }
        shots[10] = zeroRing.applyAsInt(shots[10], left);
        int total = score.applyAsInt(ryan, apeach);
        boolean isBetter = total > top || (total == top && best.length > 1 && winsTie.test(shots, best));
        if (left >= 0 && isAllowed.test(shots) && isBetter) {
            top = total;
            best = shots;
        }
    }
}
