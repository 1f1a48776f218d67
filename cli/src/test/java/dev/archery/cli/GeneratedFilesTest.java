package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.testkit.Contests;
import dev.archery.testkit.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Files as Python, pandas and spreadsheets write them must give the right answers or an error, and lose no row. */
class GeneratedFilesTest {
    private final Random random = new Random(13);

    /** Each file is one of many ways to write some known contests, perhaps with a row of sums under them. */
    @Test
    void anyFormGivesTheRightAnswersOrErrorsAndLosesNoRow() {
        int solved = 0;
        for (int trial = 0; trial < 1_500; trial++) {
            List<Contest> contests = random.ints(2 + random.nextInt(3), 0, 352_715)
                    .mapToObj(Contests.classic()::get)
                    .toList();
            boolean hasSums = trial % 3 == 0;
            String file = trial % 5 == 1 && !hasSums ? asJson(contests) : asTable(contests, hasSums);
            Run run = Run.batch(file);
            if (run.out().isEmpty() && run.err().contains("--columns")) {
                run = Run.batch(file, "--columns", file.matches("(?s).*(_c|hits_)\\d.*") ? "index" : "value");
            }
            if (run.out().isEmpty()) {
                run.failsWith(2, "save the table as CSV");
                continue;
            }
            List<String> lines = run.lines();
            assertThat(lines).as(file).hasSize(contests.size() + (hasSums ? 1 : 0));
            // Above a name such as All, only whole sums show that it is a label.
            boolean hasABadRow = lines.subList(0, contests.size()).toString().contains("error: ");
            for (int row = 0; row < (hasABadRow ? contests.size() : lines.size()); row++) {
                if (!lines.get(row).startsWith("error: ")) {
                    assertThat(row).as(file).isLessThan(contests.size());
                    Outcome best = Reference.plain().solve(contests.get(row));
                    assertThat(lines.get(row))
                            .as(file)
                            .isEqualTo(
                                    best.wins() ? Arrays.toString(best.shots()).replace(" ", "") : "[-1]");
                    solved++;
                }
            }
        }
        assertThat(solved).as("errors must be the exception").isGreaterThan(3_800);
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String asJson(List<Contest> contests) {
        String shape = pick("{\"n\": N, \"info\": HITS}", "{\n  \"hits\": HITS\n}", "HITS", "[N, HITS]");
        boolean inArray = !shape.startsWith("{") || random.nextBoolean();
        return contests.stream()
                .map(contest -> shape.replace("N", "" + contest.arrows())
                        .replace(
                                "HITS",
                                IntStream.range(0, 11)
                                        .mapToObj(contest::hits)
                                        .toList()
                                        .toString()))
                .collect(Collectors.joining(
                        inArray ? pick(",", ",\n") : "\n", inArray ? pick("[", "[\n") : "", inArray ? "]" : ""));
    }

    private String asTable(List<Contest> contests, boolean hasSums) {
        String delimiter = pick(",", ";", "\t", " | ", " ", ", ");
        String quote = pick("", "", "\"");
        String label = pick("", "#", "#점", "Ring #", "hits_#", "_c#", "info[#]");
        boolean byIndex = label.matches(".*[_\\[].*");
        List<Integer> order = IntStream.range(0, 11).boxed().collect(Collectors.toCollection(ArrayList::new));
        if (!label.isEmpty() && !byIndex && random.nextBoolean()) {
            Collections.shuffle(order, random);
        }
        int labelColumn = hasSums || random.nextBoolean() ? (random.nextBoolean() ? 0 : 11) : -1;
        boolean hasIndex = !label.isEmpty() && random.nextInt(4) == 0;
        String notation = pick("", "", ".0", ".000000000000000000e+00");
        List<List<String>> rows = new ArrayList<>();
        if (!label.isEmpty()) {
            rows.add(row(
                    order,
                    ring -> label.replace("#", "" + (byIndex ? ring : 10 - ring))
                            .replace(" ", delimiter.equals(" ") ? "" : " "),
                    labelColumn,
                    "name",
                    hasIndex ? "id" : null));
        }
        for (Contest contest : contests) {
            rows.add(row(
                    order,
                    ring -> contest.hits(ring) + notation,
                    labelColumn,
                    pick("a", "둘째"),
                    hasIndex ? "" + rows.size() : null));
        }
        if (hasSums) {
            rows.add(row(
                    order,
                    ring -> contests.stream()
                                    .mapToLong(contest -> contest.hits(ring))
                                    .sum()
                            + notation,
                    labelColumn,
                    pick("All", "Total", "총합"),
                    hasIndex ? "99" : null));
        }
        return rows.stream()
                .map(cells -> cells.stream().map(cell -> quote + cell + quote).collect(Collectors.joining(delimiter)))
                .collect(Collectors.joining(pick("\n", "\r\n")));
    }

    private static List<String> row(
            List<Integer> order, IntFunction<String> cell, int labelColumn, String label, String index) {
        List<String> cells = order.stream().map(cell::apply).collect(Collectors.toCollection(ArrayList::new));
        if (labelColumn >= 0) {
            cells.add(labelColumn, label);
        }
        if (index != null) {
            cells.add(0, index);
        }
        return cells;
    }
}
