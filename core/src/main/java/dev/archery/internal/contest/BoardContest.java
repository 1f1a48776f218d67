package dev.archery.internal.contest;

import dev.archery.Contest;
import java.util.Arrays;

/** Any contest that is not one of the puzzle's own inputs. All that is wrong with a contest is reported from here. */
public final class BoardContest extends StoredContest {
    private final long[] values;
    private final long[] hits;
    private final long arrows;

    private BoardContest(long[] values, long[] hits, long arrows) {
        if (values.length < 1 || values.length > Rules.MAX_RINGS) {
            throw new IllegalArgumentException("a board has 1 to 1,000,000 rings, not " + values.length);
        }
        if (hits.length != values.length) {
            throw new IllegalArgumentException(
                    "the board has " + values.length + " rings, but there are " + hits.length + " hit counts");
        }
        Rules.requireInRange(values, "values", 0, Rules.MAX_COUNT, "from 0 to 10^12");
        Rules.requireInRange(hits, "hits", 0, Rules.MAX_COUNT, "from 0 to 10^12");
        if (arrows < 0 || arrows > Rules.MAX_ARROWS) {
            throw new IllegalArgumentException("arrows must be from 0 to 10^18, not " + arrows);
        }
        this.values = values;
        this.hits = hits;
        this.arrows = arrows;
    }

    public static Contest of(long[] values, long[] hits, long arrows) {
        return new BoardContest(values.clone(), hits.clone(), arrows);
    }

    public static Contest classic(int n, int[] info) {
        long[] hits = Arrays.stream(info).asLongStream().toArray();
        Contest contest = new BoardContest(new long[] {10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}, hits, Math.max(n, 0));
        long sum = Arrays.stream(hits).sum();
        if (sum != n) {
            throw new IllegalArgumentException("n is " + n + ", but the hits add up to " + sum);
        }
        return contest;
    }

    @Override
    public int rings() {
        return values.length;
    }

    @Override
    public long arrows() {
        return arrows;
    }

    @Override
    public long value(int ring) {
        return values[ring];
    }

    @Override
    public long hits(int ring) {
        return hits[ring];
    }
}
