package dev.archery.judge.text;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Arrays;

/** The puzzle's lists, as the puzzle writes them. */
public final class Lists {
    private Lists() {}

    public static long[] answer(Outcome best) {
        return best.wins() ? best.shots() : new long[] {-1};
    }

    public static long[] info(Contest contest) {
        long[] hits = new long[contest.rings()];
        Arrays.setAll(hits, contest::hits);
        return hits;
    }

    /** Returns an input as the site's test form and {@code --case} take it: {@code 2, [0,1,0,1,0,0,0,0,0,0,0]}. */
    public static String asTyped(Contest input) {
        return input.arrows() + ", " + text(info(input));
    }

    public static String text(long[] numbers) {
        StringBuilder text = new StringBuilder(2 * numbers.length + 2).append('[');
        for (int i = 0; i < numbers.length; i++) {
            if (i > 0) {
                text.append(',');
            }
            // Nearly every count is one digit, and that is several times as fast.
            if (numbers[i] >= 0 && numbers[i] <= 9) {
                text.append((char) ('0' + numbers[i]));
            } else {
                text.append(numbers[i]);
            }
        }
        return text.append(']').toString();
    }
}
