package dev.archery.judge.hints;

import dev.archery.Contest;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The answers that a solution gave, and the mistakes that account for them. Which answers count depends on their places in
 * the order of inputs, and not on when they come, so the hints are the same on every run that gets {@linkplain #areEnough
 * enough}.
 */
public final class Answers {
    /** More would rule out little more, and a slow solution takes long to give them. */
    private static final int ENOUGH_WRONG = 40;

    /** With enough mistakes, a model fits any few answers. */
    private static final int ANSWERS_FOR_A_MISTAKE = 6;

    /** Stands for every exception, crash and time-out. */
    private static final String FAILURE = "";

    /** The answer is empty if something else came {@code instead} of a list of whole numbers. */
    private record Entry(
            ReturnedAnswer answer,
            boolean isWrong,
            @Nullable String instead) {}

    private final @Nullable Entry[] entries;

    /** The entries before this place are all there. It stops once they are enough. */
    private int settled;

    private int settledWrong;

    /** Only the answers to so many of the first inputs count. */
    public Answers(int most) {
        entries = new Entry[most];
    }

    /** Takes an input on which the solution threw, crashed or ran out of time. */
    public void addFailure(int place, Contest input) {
        addNonList(place, input, FAILURE);
    }

    /** Takes an input for which it returned something other than a list of whole numbers, and what that was. */
    public void addNonList(int place, Contest input, String what) {
        add(place, input, List.of(), true, what);
    }

    public void add(int place, Contest input, List<Long> got, boolean isWrong) {
        add(place, input, got, isWrong, null);
    }

    private void add(int place, Contest input, List<Long> got, boolean isWrong, @Nullable String instead) {
        if (place < entries.length && !areEnough()) {
            entries[place] = new Entry(new ReturnedAnswer(input, got), isWrong, instead);
            for (Entry next; !areEnough() && (next = entries[settled]) != null; settled++) {
                settledWrong += next.isWrong ? 1 : 0;
            }
        }
    }

    /** Returns whether no further answer would change the hints. */
    public boolean areEnough() {
        return settled == entries.length || settledWrong == ENOUGH_WRONG;
    }

    public Explanation explain() {
        // The wrong ones go first, since they rule out most models.
        List<Entry> all = Arrays.stream(entries)
                .limit(areEnough() ? settled : entries.length)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparing(entry -> !entry.isWrong))
                .toList();
        long wrong = all.stream().filter(Entry::isWrong).count();
        if (wrong == 0) {
            return Explanation.NONE;
        }
        Entry first = all.get(0);
        boolean areTheSame = all.stream()
                .allMatch(entry -> entry.answer.isSameAs(first.answer) && Objects.equals(entry.instead, first.instead));
        if (areTheSame && !FAILURE.equals(first.instead)) {
            return wrong > 1 && all.size() >= ANSWERS_FOR_A_MISTAKE
                    ? Explanation.ofEveryAnswer(first.instead == null ? Mistake.SAME_ANSWER : Mistake.NO_LIST_RETURNED)
                    : Explanation.NONE;
        }
        List<Fit> fits = Fits.to(all.stream().map(Entry::answer).toList());
        return fits.isEmpty()
                        || all.size()
                                < ANSWERS_FOR_A_MISTAKE * fits.get(0).mistakes().size()
                ? Explanation.NONE
                : Explanation.of(fits, mistake -> wrong > 1 || mistake.showsInOneAnswer());
    }
}
