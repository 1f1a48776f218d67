package dev.archery.judge.hints;

import dev.archery.Contest;
import dev.archery.judge.text.Remark;
import dev.archery.judge.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The answers that a solution gave, and the one mistake, if any, that accounts for them. */
public final class Answers {
    /** The telling inputs come first, so later right answers would rule out nothing more. */
    private static final int MOST_RIGHT = 1_000;

    private final List<Answer> right = new ArrayList<>();
    private final List<Answer> wrong = new ArrayList<>();

    /** The list is empty if the solution returned none. */
    public void add(Contest input, List<Long> got, boolean isWrong) {
        if (isWrong || right.size() < MOST_RIGHT) {
            (isWrong ? wrong : right)
                    .add(new Answer(
                            input, got.stream().mapToLong(Long::longValue).toArray()));
        }
    }

    /** A mistake that says just what comes back counts before one that only narrows it down. If two fit, neither is named. */
    public Optional<Remark> hint() {
        if (wrong.isEmpty() || !wrong.stream().allMatch(Answer::isWellFormed)) {
            return Optional.empty();
        }
        for (boolean exact : new boolean[] {true, false}) {
            List<Mistake> fitting = Arrays.stream(Mistake.values())
                    .filter(mistake -> mistake.isExact() == exact && mistake.explains(wrong, right))
                    .toList();
            if (!fitting.isEmpty()) {
                String kind = fitting.get(0).name().toLowerCase(Locale.ROOT).replace('_', '-');
                return fitting.size() == 1 ? Optional.of(new Remark(kind, Text.of("hint." + kind))) : Optional.empty();
            }
        }
        return Optional.empty();
    }
}
