package dev.archery.judge;

import dev.archery.Contest;
import dev.archery.judge.cases.Cases;
import dev.archery.judge.run.Limits;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a check is to try.
 *
 * @param budget how long to go on starting new inputs, or null to try all
 * @param lanes how many inputs are tried at once
 * @param isSingleCase whether there is one input, of which all is to be shown
 */
public record Plan(List<Contest> inputs, @Nullable Duration budget, int lanes, Limits limits, boolean isSingleCase) {
    public static Plan allInputs(@Nullable Duration budget, int lanes) {
        return new Plan(Cases.inOrder(), budget, lanes, Limits.STANDARD, false);
    }

    public static Plan singleCase(Contest input) {
        return new Plan(List.of(input), null, 1, Limits.STANDARD, true);
    }

    public Plan withLanes(int count) {
        return new Plan(inputs, budget, count, limits, isSingleCase);
    }

    /** Returns the number of inputs that make a proof. */
    public int total() {
        return isSingleCase ? Cases.inOrder().size() : inputs.size();
    }

    List<Contest> highYield() {
        return inputs.subList(0, Math.min(inputs.size(), Cases.highYield()));
    }
}
