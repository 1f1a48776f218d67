package dev.archery.judge;

import java.util.ArrayList;
import java.util.List;

/** How one call ended. */
sealed interface Reply {
    /** It returned a list of whole numbers. */
    record Numbers(List<Long> numbers) implements Reply {}

    /** It returned something else, which the text describes. */
    record Other(String text) implements Reply {}

    /** It threw. {@link Program#lineOf} turns the place into a line of the user's file. */
    record Threw(String place, String message) implements Reply {}

    /** Its process ended. The text completes "The solution ...". */
    record Crashed(String how) implements Reply {}

    /** It was stopped. The text completes "The solution ...". */
    record TimedOut(String how) implements Reply {}

    /** Reads whole numbers with commas between them. */
    static Reply ofList(String list) {
        List<Long> numbers = new ArrayList<>(11);
        try {
            for (int from = 0; from < list.length(); ) {
                int comma = list.indexOf(',', from);
                int to = comma < 0 ? list.length() : comma;
                numbers.add(Long.parseLong(list, from, to, 10));
                from = to + 1;
            }
        } catch (NumberFormatException e) {
            return new Other("a list with a number far too large");
        }
        return new Numbers(numbers);
    }

    /** Shells and the JDK both report death by a signal as 128 plus its number. */
    static Reply ofExit(int status) {
        return new Crashed(
                switch (status - 128) {
                    case 4, 5 -> "hit an illegal instruction, as a function that lacks its return can";
                    case 6 -> "aborted, as a program does that runs out of memory or fails an assertion";
                    case 8 -> "crashed with an arithmetic fault, such as a division by zero";
                    case 9 -> "was killed, most likely for using too much memory";
                    case 11 -> "crashed with a segmentation fault, from a bad index or runaway recursion";
                    default -> "ended its process with exit status " + status + " instead of answering";
                });
    }
}
