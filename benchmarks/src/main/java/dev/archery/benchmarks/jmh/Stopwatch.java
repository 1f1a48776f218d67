package dev.archery.benchmarks.jmh;

import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.workload.Board;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Times entrants in alternating samples. In each round every entrant gets a new JVM, since two JVMs never compile quite alike. On each
 * board they all warm up, and then give short samples in turn, so that whatever slows the machine down slows them all.
 *
 * @param samples how many samples each entrant has on a board in one round
 * @param warmUpMillis the longest that an entrant warms up on one board, once its JVM is warm
 */
public record Stopwatch(int rounds, int samples, int sampleMillis, int warmUpMillis) {
    /** How long a new JVM may warm up on its first board. */
    public static final int FULL_WARM_UP_MILLIS = 4_000;

    /** A board on which one sample takes longer than this gets a single sample in each round. */
    private static final long MILLIS_FOR_A_SLOW_SAMPLE = 250;

    /** Only for the estimate of the time to go: what starting a JVM and warming up on a board usually take. */
    private static final long MILLIS_FOR_A_NEW_JVM = 2_000;

    private static final long MILLIS_TO_WARM_UP = 500;

    /** Returns about how long it takes to time these entrants, board by board. */
    public long plannedMillis(Collection<List<Entrant>> fields) {
        long jvms = fields.stream().flatMap(List::stream).distinct().count();
        return rounds
                * (jvms * MILLIS_FOR_A_NEW_JVM
                        + fields.stream().mapToLong(this::millisOnABoard).sum());
    }

    private long millisOnABoard(List<Entrant> entrants) {
        return entrants.size() * (Math.min(warmUpMillis, MILLIS_TO_WARM_UP) + (long) samples * sampleMillis);
    }

    /** Returns the entrants fastest first. One whose JVM dies is missing from the list. */
    public List<Timing> classic(List<Entrant> entrants, Countdown countdown) throws IOException {
        Map<String, List<Timing>> timings = time(Map.of(Task.CLASSIC, entrants), Map.of(), 256, countdown);
        return timings.getOrDefault(Task.CLASSIC, List.of());
    }

    public Map<Board, List<Timing>> boards(Map<Board, List<Entrant>> fields, Countdown countdown) throws IOException {
        Map<String, List<Entrant>> bySpec = new LinkedHashMap<>();
        Map<String, Integer> seeds = new HashMap<>();
        fields.forEach((board, entrants) -> {
            bySpec.put(board.spec(), entrants);
            seeds.put(board.spec(), board.instances());
        });
        Map<String, List<Timing>> timings = time(bySpec, seeds, 512, countdown);
        Map<Board, List<Timing>> byBoard = new LinkedHashMap<>();
        fields.keySet().forEach(board -> byBoard.put(board, timings.getOrDefault(board.spec(), List.of())));
        return byBoard;
    }

    private Map<String, List<Timing>> time(
            Map<String, List<Entrant>> fields, Map<String, Integer> seeds, int heap, Countdown countdown)
            throws IOException {
        Map<String, Map<Entrant, List<List<Sample>>>> measured = new HashMap<>();
        for (int round = 1; round <= rounds; round++) {
            Map<Entrant, WarmFork> forks = new HashMap<>();
            try {
                for (Map.Entry<String, List<Entrant>> field : fields.entrySet()) {
                    String board = field.getKey();
                    long newJvms = field.getValue().stream()
                            .filter(entrant -> !forks.containsKey(entrant))
                            .count();
                    countdown.begin(
                            "Round " + round + " of " + rounds + ": " + board,
                            newJvms * MILLIS_FOR_A_NEW_JVM + millisOnABoard(field.getValue()));
                    for (Entrant entrant : field.getValue()) {
                        WarmFork old = forks.get(entrant);
                        if (old == null || !old.isAlive()) {
                            close(forks.put(entrant, new WarmFork(entrant, heap)));
                        }
                    }
                    takeSamples(board, seeds.getOrDefault(board, 1), field.getValue(), forks)
                            .forEach((entrant, taken) -> measured.computeIfAbsent(board, unused -> new HashMap<>())
                                    .computeIfAbsent(entrant, unused -> new ArrayList<>())
                                    .add(taken));
                }
            } finally {
                for (WarmFork fork : forks.values()) {
                    fork.close();
                }
            }
        }
        Map<String, List<Timing>> timings = new HashMap<>();
        measured.forEach((board, row) -> timings.put(
                board,
                row.entrySet().stream()
                        .map(entry -> Timing.of(entry.getKey(), entry.getValue()))
                        .sorted(Comparator.comparingDouble(Timing::nanos))
                        .toList()));
        return timings;
    }

    private static void close(@Nullable WarmFork fork) throws IOException {
        if (fork != null) {
            fork.close();
        }
    }

    private Map<Entrant, List<Sample>> takeSamples(
            String board, int seeds, List<Entrant> entrants, Map<Entrant, WarmFork> forks) {
        Function<Entrant, Task> task = entrant -> new Task(entrant.id(), board, seeds, sampleMillis / seeds);
        Map<Entrant, List<Sample>> taken = new HashMap<>();
        List<Entrant> order = new ArrayList<>();
        for (Entrant entrant : entrants) {
            Objects.requireNonNull(forks.get(entrant))
                    .warmUp(task.apply(entrant), warmUpMillis)
                    .ifPresent(last -> {
                        taken.put(entrant, new ArrayList<>());
                        if (last.millis() > MILLIS_FOR_A_SLOW_SAMPLE) {
                            taken.put(entrant, List.of(last));
                        } else {
                            order.add(entrant);
                        }
                    });
        }
        for (int sample = 0; sample < samples; sample++) {
            for (Entrant entrant : order) {
                Objects.requireNonNull(forks.get(entrant))
                        .take(task.apply(entrant))
                        .ifPresent(Objects.requireNonNull(taken.get(entrant))::add);
            }
            Collections.reverse(order);
        }
        taken.values().removeIf(List::isEmpty);
        return taken;
    }
}
