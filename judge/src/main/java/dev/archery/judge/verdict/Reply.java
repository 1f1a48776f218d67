package dev.archery.judge.verdict;

import dev.archery.judge.text.Text;
import java.util.ArrayList;
import java.util.List;

/** How one call ended. */
public sealed interface Reply {
    /** It returned a list of whole numbers. */
    record Numbers(List<Long> numbers, long micros) implements Reply {}

    /** It returned something else, which the text describes. */
    record Other(Text what) implements Reply {}

    /** It threw. The place is a line of the user's file, or 0, once the program has explained the reply. */
    record Threw(String place, String message) implements Reply {
        @Override
        public int line() {
            return place.matches("\\d{1,9}") ? Integer.parseInt(place) : 0;
        }
    }

    /** Its process ended. */
    record Crashed(Text how) implements Reply {}

    /** It was stopped. */
    record TimedOut(Text how, long micros) implements Reply {}

    /** Returns how long the call took, or -1 if it failed before its time was up. */
    default long micros() {
        return -1;
    }

    /** Returns the line of the user's file at which it failed, or 0. */
    default int line() {
        return 0;
    }

    /** Reads whole numbers with commas between them. */
    static Reply ofList(String list, long micros) {
        List<Long> numbers = new ArrayList<>(11);
        try {
            for (int from = 0; from < list.length(); ) {
                int comma = list.indexOf(',', from);
                int to = comma < 0 ? list.length() : comma;
                numbers.add(Long.parseLong(list, from, to, 10));
                from = to + 1;
            }
        } catch (NumberFormatException e) {
            return new Other(Text.of("other.huge"));
        }
        return new Numbers(numbers, micros);
    }

    /** Shells and the JDK report death by a signal as 128 plus its number. Windows has statuses of its own for them. */
    static Reply ofExit(int status) {
        return new Crashed(
                switch (status) {
                    case 128 + 4, 128 + 5, 0xC000001D -> Text.of("crash.instruction");
                    case 128 + 6, 0xC0000409 -> Text.of("crash.abort");
                    case 128 + 8, 0xC0000094 -> Text.of("crash.arithmetic");
                    case 128 + 9 -> Text.of("crash.killed");
                    case 128 + 11, 0xC0000005, 0xC00000FD -> Text.of("crash.segmentation");
                    default -> Text.of("crash.exit", status);
                });
    }
}
