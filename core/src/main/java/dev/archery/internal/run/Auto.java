package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.run.Lineup.Bid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts the installed strategies in the order of their bids. A run then lets them {@link Race}. */
public record Auto(List<Strategy> installed) implements Strategy {
    /** The id that no installed strategy may have. */
    public static final String ID = "auto";

    /** Equal bids go to the strategy listed first. A heuristic could not end a race, and would only slow it down. */
    List<Bid> order(Contest contest) {
        List<Bid> bids = new ArrayList<>(installed.size());
        for (Strategy strategy : installed) {
            OptionalLong estimate = strategy.isExact() ? strategy.estimate(contest) : OptionalLong.empty();
            if (estimate.isPresent() && strategy.refusal(contest).isEmpty()) {
                int index = bids.size();
                while (index > 0 && bids.get(index - 1).nanos() > estimate.getAsLong()) {
                    index--;
                }
                bids.add(index, new Bid(strategy, estimate.getAsLong()));
            }
        }
        return bids;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String purpose() {
        return "Any board. Starts the installed strategy that expects to be fastest, and races the others if it is not.";
    }

    @Override
    public String limits() {
        return "Tries the next strategy when one runs out of memory, and gives up when all have.";
    }

    @Override
    public Optional<String> refusal(Contest contest) {
        return firstChoice(contest) != null ? Optional.empty() : Optional.of(noOffer(contest));
    }

    /** Returns the strategy that would be tried first, or null if none offers to solve the contest. */
    public @Nullable Strategy firstChoice(Contest contest) {
        List<Bid> bids = order(contest);
        return bids.isEmpty() ? null : bids.get(0).strategy();
    }

    @Override
    public Outcome solve(Contest contest) {
        return search(contest, ToolkitSearch.NO_PROGRESS);
    }

    @Override
    public Outcome search(Contest contest, Progress progress) {
        return ContestRun.solve(contest, this, Deadline.NEVER, progress);
    }

    @Override
    public boolean stopsOnTime() {
        return installed.stream().filter(Strategy::isExact).allMatch(Strategy::stopsOnTime);
    }

    private String noOffer(Contest contest) {
        return installed.stream()
                .map(other -> other.id() + ": "
                        + other.refusal(contest)
                                .orElse((other.isExact() ? "gives no estimate" : "is a heuristic")
                                        + ", so it must be chosen by its id"))
                .collect(Collectors.joining("; ", "no installed strategy offers to solve this contest (", ")"));
    }
}
