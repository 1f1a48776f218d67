package dev.archery.cli.output;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Arrays;

/** The puzzle's lists, as the puzzle writes them. */
final class Lists {
    private Lists() {}

    static long[] answer(Outcome best) {
        return best.wins() ? best.shots() : new long[] {-1};
    }

    static long[] info(Contest contest) {
        long[] hits = new long[contest.rings()];
        Arrays.setAll(hits, contest::hits);
        return hits;
    }

    static String text(long[] numbers) {
        StringBuilder text = new StringBuilder(2 * numbers.length + 2).append('[');
        for (int i = 0; i < numbers.length; i++) {
            if (i > 0) {
                text.append(',');
            }
            text.append(numbers[i]);
        }
        return text.append(']').toString();
    }
}
