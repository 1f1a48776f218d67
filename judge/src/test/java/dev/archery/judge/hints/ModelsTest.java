package dev.archery.judge.hints;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.judge.cases.Cases;
import dev.archery.judge.text.Lists;
import dev.archery.testkit.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** No solution that the hints can model, with any mistakes together, passes the high-yield inputs and fails a later one. */
@Tag("thorough")
class ModelsTest {
    private record Solution(Comparator<Candidate> order, Ties rule) {}

    @Test
    void everyWrongModelFailsAHighYieldInput() {
        Map<Model, List<Solution>> unrefuted = new LinkedHashMap<>();
        Model.FEWEST_MISTAKES_FIRST.forEach(model -> unrefuted.put(model, waysToSettleTies(model)));
        List<Contest> inputs = Cases.inOrder();

        inputs.subList(0, Cases.highYield()).forEach(input -> refute(unrefuted, input));

        assertThat(Cases.highYield()).isLessThanOrEqualTo(1_000);
        assertThat(unrefuted).containsKey(Model.FEWEST_MISTAKES_FIRST.get(0)).hasSizeLessThan(20);
        assertThat(inputs.subList(Cases.highYield(), inputs.size()).stream().filter(input -> refute(unrefuted, input)))
                .isEmpty();
    }

    private static List<Solution> waysToSettleTies(Model model) {
        List<Solution> ways = new ArrayList<>();
        for (Comparator<Candidate> order : model.orders()) {
            model.tieRules().forEach(rule -> ways.add(new Solution(order, rule)));
        }
        return ways;
    }

    /** Removes those that are wrong on an input, and returns whether there were any. */
    private static boolean refute(Map<Model, List<Solution>> unrefuted, Contest input) {
        long[] best = Lists.answer(Reference.plain().solve(input));
        ReturnedAnswer right =
                new ReturnedAnswer(input, Arrays.stream(best).boxed().toList());
        boolean isAnyWrong = false;
        for (Map.Entry<Model, List<Solution>> entry : unrefuted.entrySet()) {
            List<Candidate> tied = entry.getKey().tied(right);
            if (!entry.getKey().allows(right)) {
                entry.getValue().clear();
                isAnyWrong = true;
            } else if (tied.size() > 1) {
                isAnyWrong |= entry.getValue()
                        .removeIf(way -> !right.is(
                                way.rule.choose(tied.stream().sorted(way.order).toList())));
            }
        }
        unrefuted.values().removeIf(List::isEmpty);
        return isAnyWrong;
    }
}
