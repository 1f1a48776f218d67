package dev.archery.benchmarks.entrant;

import dev.archery.benchmarks.entrant.Finding.Answer;
import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.workload.Board;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that was found on one board before anything was timed, and how far it can be believed.
 *
 * @param entrants those that tried this board
 * @param witnesses those that were asked only for a second opinion
 * @param partial how the testkit's partial checks went, if they were needed
 */
public record BoardCheck(
        Board board, Map<Entrant, Finding> entrants, Map<Entrant, Finding> witnesses, Map<Entrant, Finding> partial) {
    /** How far the answers were confirmed, from the most to the least. */
    public enum Level {
        AGREED("Agreed"),
        /** The entrants that finished are heuristics, and the optimum is known. */
        MEASURED("Valid, and measured"),
        IN_PART("Checked in part"),
        NOT_CHECKED("Not checked"),
        UNSOLVED("Solved by no entrant");

        final String words;

        Level(String words) {
            this.words = words;
        }
    }

    static BoardCheck untried(Board board) {
        return new BoardCheck(board, new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
    }

    Map<Entrant, Finding> findings(Probe.Purpose purpose) {
        return switch (purpose) {
            case ENTRANT -> entrants;
            case WITNESS -> witnesses;
            case PARTIAL_CHECK -> partial;
        };
    }

    private Stream<Map.Entry<Entrant, Finding>> all() {
        return Stream.concat(entrants.entrySet().stream(), witnesses.entrySet().stream());
    }

    private Stream<Answer> answers(Predicate<Finding> wanted) {
        return all().map(Map.Entry::getValue).filter(wanted).flatMap(finding -> Stream.ofNullable(finding.answer()));
    }

    /**
     * Returns who proved the optimum. {@code auto} and an earlier build count as the strategy that they ran, and two
     * strategies count once if the same method gave both their proof.
     */
    List<String> algorithms() {
        Set<String> names = new LinkedHashSet<>();
        Set<String> proofs = new HashSet<>();
        for (Answer answer :
                answers(finding -> finding.status() == Status.PROVED).toList()) {
            if (!answer.algorithm().isEmpty() && (answer.proof().isEmpty() || proofs.add(answer.proof()))) {
                names.add(answer.algorithm().replace(Probe.REFERENCE, "the reference")
                        + (answer.tieBreak() == null && !board.isClassic() ? " (on the optimum)" : ""));
            }
        }
        if (board.isClassic() || board.publishedOptimum().isPresent()) {
            names.add(board.isClassic() ? "the reference" : "the file (on the optimum)");
        }
        return List.copyOf(names);
    }

    boolean has(Status status) {
        return entrants.values().stream().anyMatch(finding -> finding.status() == status);
    }

    /** A proof needs a second algorithm to agree with it. A heuristic needs only the optimum. */
    public Level level() {
        if (!has(Status.PROVED) && !has(Status.GUESSED)) {
            return Level.UNSOLVED;
        } else if (algorithms().size() >= (has(Status.PROVED) ? 2 : 1)) {
            return has(Status.PROVED) ? Level.AGREED : Level.MEASURED;
        }
        return partial.values().stream().anyMatch(Finding::isFinished) ? Level.IN_PART : Level.NOT_CHECKED;
    }

    /** Returns the share by which a profit falls short of the optimum, or if nobody proved that, of the tightest bound. */
    public double gap(long profit) {
        long bound = board.publishedOptimum()
                .orElseGet(() ->
                        answers(finding -> true).mapToLong(Answer::bound).min().orElse(0));
        return profit >= bound ? 0 : (double) (bound - profit) / Math.max(Math.abs(bound), Math.abs(profit));
    }

    public boolean hasTheOptimum() {
        return !algorithms().isEmpty();
    }

    /** Exact strategies must agree on every arrow, or on a packing's weight. Nobody may beat a proof or a bound. */
    public List<String> faults() {
        List<String> found = new ArrayList<>();
        Stream.concat(all(), partial.entrySet().stream())
                .filter(entry -> entry.getValue().status() == Status.WRONG)
                .forEach(entry ->
                        found.add(entry.getKey().name() + " " + entry.getValue().detail()));
        all().forEach(one -> all().forEach(other -> fault(one, other).ifPresent(found::add)));
        return found.stream()
                .distinct()
                .map(fault -> board.name() + ": " + fault)
                .toList();
    }

    private Optional<String> fault(Map.Entry<Entrant, Finding> one, Map.Entry<Entrant, Finding> other) {
        Answer own = one.getValue().answer();
        Answer theirs = other.getValue().answer();
        if (own == null || theirs == null) {
            return Optional.empty();
        }
        String name = one.getKey().name();
        String otherName = other.getKey().name();
        boolean isProved = one.getValue().status() == Status.PROVED;
        long bound = isProved ? own.profit() : own.bound();
        String claim = name + (isProved ? " found " : " gave the bound ") + bound;
        if (board.publishedOptimum().stream().anyMatch(optimum -> optimum > bound || optimum < own.profit())) {
            return Optional.of(claim + ", but the published optimum is "
                    + board.publishedOptimum().getAsLong());
        } else if (bound < theirs.profit()) {
            return Optional.of(claim + ", but " + otherName + " found " + theirs.profit());
        }
        boolean areTied = isProved && other.getValue().status() == Status.PROVED && own.profit() == theirs.profit();
        return areTied
                        && name.compareTo(otherName) < 0
                        && own.tieBreak() != null
                        && theirs.tieBreak() != null
                        && !own.tieBreak().equals(theirs.tieBreak())
                ? Optional.of(name + " and " + otherName + " break a tie differently")
                : Optional.empty();
    }
}
