package dev.archery.cli.pack;

import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.shared.Failure;
import dev.archery.knapsack.Fit;
import dev.archery.knapsack.Packer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which choices are allowed, and which is best. */
final class RuleOptions {
    private static final long LARGEST_COUNT = 1_000_000_000_000_000_000L;

    /** A further limit, as it was typed. */
    record Limit(String column, String amount) {}

    record Count(long min, long max) {}

    @Option(
            names = "--capacity",
            paramLabel = "C",
            description = "The most weight that fits. It replaces a file's own.")
    @Nullable
    String capacity;

    @Option(
            names = "--exactly",
            paramLabel = "C",
            description = "The exact weight. Without values, by the fewest items.")
    @Nullable
    String exactly;

    @Option(names = "--at-least", paramLabel = "C", description = "The least weight. The values are then costs.")
    @Nullable
    String atLeast;

    @Option(names = "--count", paramLabel = "N|A..B", description = "How many copies to choose in all.")
    @Nullable
    String count;

    @Option(names = "--limit", paramLabel = "COLUMN=AMOUNT", description = "A further capacity. May be repeated.")
    List<String> limits = new ArrayList<>();

    @Option(names = "--minimize", description = "The values are costs.")
    boolean minimize;

    @Option(names = "--top", paramLabel = "K", description = "List the K best choices.")
    @Nullable
    String top;

    /** Refuses a mistyped option before the file is read. */
    void requireValid() {
        if (Stream.of(capacity, exactly, atLeast).filter(Objects::nonNull).count() > 1) {
            throw Failure.usage("give only one of --capacity, --exactly and --at-least");
        } else if (top != null && top() == 0) {
            throw Failure.usage("--top must be at least 1");
        }
        count();
        limits();
    }

    Fit fit() {
        return exactly != null ? Fit.EXACTLY : atLeast != null ? Fit.AT_LEAST : Fit.AT_MOST;
    }

    String flag() {
        return exactly != null ? "--exactly" : atLeast != null ? "--at-least" : "--capacity";
    }

    /** Returns what was given with the {@link #flag}. */
    @Nullable
    String total() {
        return exactly != null ? exactly : atLeast != null ? atLeast : capacity;
    }

    /** Returns what is optimized in a table without values, in words that can follow "to". */
    String aimWithoutValues() {
        return switch (fit()) {
            case AT_MOST -> minimize ? "take the least weight" : "fill the capacity";
            case EXACTLY -> "take the fewest items";
            case AT_LEAST -> "take the least weight";
        };
    }

    boolean hasCosts() {
        return minimize || fit() == Fit.AT_LEAST;
    }

    /** Otherwise an item with a negative value is never chosen, whatever its size. */
    boolean mayChooseALoss() {
        return fit() != Fit.AT_MOST || count != null || minimize || top != null;
    }

    /** Returns 0 if only the best choice is wanted. */
    long top() {
        return top == null ? 0 : Numbers.whole(top, "--top");
    }

    /** Either end of a range may be left open. */
    Count count() {
        List<String> ends = List.of(Objects.requireNonNullElse(count, "0..").split("\\.\\.", -1));
        if (ends.size() > 2
                || ends.stream().allMatch(String::isBlank)
                || ends.get(ends.size() - 1).startsWith(".")
                || ends.get(0).matches("\\d+ ?[-~] ?\\d+")) {
            throw Failure.usage("--count must be a number such as 11, or a range such as 9..11");
        }
        String last = ends.get(ends.size() - 1);
        long min = ends.get(0).isBlank() ? 0 : Numbers.whole(ends.get(0), "--count");
        long max = last.isBlank() ? Packer.UNLIMITED : Numbers.whole(last, "--count");
        if (min > max) {
            throw Failure.usage("--count goes from " + min + " down to " + max + "; put the smaller number first");
        } else if (min > LARGEST_COUNT) {
            throw Failure.usage("--count may be at most 10^18");
        }
        return new Count(min, max);
    }

    List<Limit> limits() {
        return limits.stream().map(RuleOptions::limit).toList();
    }

    private static Limit limit(String text) {
        int equals = text.lastIndexOf('=');
        if (equals <= 0 || equals == text.length() - 1) {
            throw Failure.usage(
                    "--limit must be a column and an amount, as in volume=80, not " + InputText.quote(text));
        }
        return new Limit(
                text.substring(0, equals).strip(), text.substring(equals + 1).strip());
    }
}
