package dev.archery.cli.shared;

import dev.archery.Effort;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** What {@code --stats} prints: the work of all the searches of one command, added up by how they ended. */
final class Stats {
    private record Ending(String strategyId, boolean isFinished, String proof) {}

    private final Map<Ending, LongSummaryStatistics> steps = new LinkedHashMap<>();
    private long problems;
    private long nanos;

    void add(List<Effort> efforts, long nanosTaken) {
        problems++;
        nanos += nanosTaken;
        for (Effort effort : efforts) {
            steps.computeIfAbsent(
                            new Ending(effort.strategyId(), effort.isFinished(), effort.proof()),
                            ending -> new LongSummaryStatistics())
                    .accept(effort.steps());
        }
    }

    List<String> lines() {
        if (problems == 0) {
            return List.of();
        }
        long all =
                steps.values().stream().mapToLong(LongSummaryStatistics::getSum).sum();
        List<String> lines = new ArrayList<>();
        lines.add(count(all, "step") + String.format(Locale.ROOT, " in %,.1f ms", nanos / 1e6) + on(problems));
        steps.forEach((ending, own) -> lines.add("  " + ending.strategyId + ": " + count(own.getSum(), "step")
                + on(own.getCount()) + (ending.isFinished ? ", finished" : ", stopped")
                + (ending.proof.isEmpty() || ending.proof.equals(ending.strategyId)
                        ? ""
                        : ", proved by " + ending.proof)));
        return lines;
    }

    private String on(long contests) {
        return problems == 1 ? "" : " on " + count(contests, "contest");
    }

    private static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
