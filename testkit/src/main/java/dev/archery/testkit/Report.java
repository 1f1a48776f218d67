package dev.archery.testkit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a test found. A problem is a contest or a packing. */
public final class Report {
    /** That of no test. */
    public static final Report NONE = new Report(Counts.NONE, List.of(), List.of(), null);

    static final Report REFUSED = new Report(new Counts(0, 0, 1, 0, Shortfall.NONE), List.of(), List.of(), null);

    private record Counts(long compared, long withoutReference, long refused, int largestInFull, Shortfall shortfall) {
        static final Counts NONE = new Counts(0, 0, 0, 0, Shortfall.NONE);

        Counts plus(Counts more) {
            return new Counts(
                    compared + more.compared,
                    withoutReference + more.withoutReference,
                    refused + more.refused,
                    Math.max(largestInFull, more.largestInFull),
                    shortfall.plus(more.shortfall));
        }
    }

    private record Fault(String text, @Nullable Disagreement disagreement, boolean isTimeout) {}

    private final Counts counts;
    private final List<String> unfinished;
    private final List<String> unchecked;
    private final @Nullable Fault fault;

    private Report(Counts counts, List<String> unfinished, List<String> unchecked, @Nullable Fault fault) {
        this.counts = counts;
        this.unfinished = unfinished;
        this.unchecked = unchecked;
        this.fault = fault;
    }

    /** For a problem of some rings or items, whose answer was compared with the reference's. */
    static Report inFull(int size, Shortfall shortfall) {
        return new Report(new Counts(1, 0, 0, size, shortfall), List.of(), List.of(), null);
    }

    static Report inPart() {
        return new Report(new Counts(1, 1, 0, 0, Shortfall.NONE), List.of(), List.of(), null);
    }

    static Report unfinished(Object board) {
        return new Report(Counts.NONE, List.of(board.toString()), List.of(), null);
    }

    static Report unchecked(String why) {
        return new Report(Counts.NONE, List.of(), List.of(why), null);
    }

    static Report wrong(Disagreement found) {
        return wrong(new Fault(found.toString(), found, false));
    }

    static Report wrong(String fault) {
        return wrong(new Fault(fault, null, false));
    }

    private static Report wrong(Fault fault) {
        return new Report(new Counts(1, 0, 0, 0, Shortfall.NONE), List.of(), List.of(), fault);
    }

    static Report timedOut(String text) {
        return new Report(Counts.NONE, List.of(), List.of(), new Fault(text, null, true));
    }

    /** {@return what this test and another found together} */
    public Report plus(Report more) {
        return new Report(
                counts.plus(more.counts),
                joined(unfinished, more.unfinished),
                joined(unchecked, more.unchecked),
                fault != null ? fault : more.fault);
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return second.isEmpty()
                ? first
                : Stream.concat(first.stream(), second.stream()).toList();
    }

    /** {@return the number of problems whose answers were checked, a wrong one included} */
    public long compared() {
        return counts.compared;
    }

    /** {@return how many of those were too large for the reference, so that only their consistency was tested} */
    public long withoutReference() {
        return counts.withoutReference;
    }

    /** {@return the rings or items of the largest problem whose answer the reference confirmed, or 0} */
    public int largestInFull() {
        return counts.largestInFull;
    }

    /** {@return the number of problems that the strategy does not take} */
    public long refused() {
        return counts.refused;
    }

    /** {@return the names of the boards for which the strategy had too little time or memory} */
    public List<String> unfinished() {
        return unfinished;
    }

    /** {@return a reason for each test that could not be made} */
    public List<String> unchecked() {
        return unchecked;
    }

    /** {@return how far a heuristic's answers were from the reference's; for an exact strategy it holds no answers} */
    public Shortfall shortfall() {
        return counts.shortfall;
    }

    /** {@return a description of the first fault of any kind, or empty if there was none} */
    public Optional<String> fault() {
        return Optional.ofNullable(fault).map(Fault::text);
    }

    /** {@return whether that fault is only that a small contest took too long} */
    public boolean isTimeout() {
        return fault != null && fault.isTimeout;
    }

    /** {@return that fault after shrinking, if it is a wrong answer to a contest} */
    public Optional<Disagreement> disagreement() {
        return Optional.ofNullable(fault).map(Fault::disagreement);
    }

    @Override
    public String toString() {
        if (fault != null) {
            return fault.text;
        }
        boolean isExact = shortfall().answers() == 0;
        return (isExact ? "agreed on " : "valid on ") + compared() + " contests, and refused " + refused()
                + (isExact ? "" : "; " + shortfall())
                + (unfinished.isEmpty() ? "" : "; unfinished: " + String.join(", ", unfinished));
    }
}
