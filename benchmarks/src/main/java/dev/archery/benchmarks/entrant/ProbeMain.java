package dev.archery.benchmarks.entrant;

import dev.archery.GaveUpException;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.benchmarks.workload.Board;
import dev.archery.benchmarks.workload.Instance;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * The child process of a {@link Probe}. Its arguments are a solver's name and the boards, each with its number of
 * instances, or else {@link #LIST} and a jar.
 */
public final class ProbeMain {
    /** Starts each line of ours, apart from whatever a solver prints. */
    public static final String MARK = "probe ";

    public static final String STARTED = "started";
    public static final String REFUSED = "refused";
    public static final String GAVE_UP = "gave up: ";
    public static final String THREW = "threw ";

    /** Asks for the ids of the strategies that come from a jar or a folder. */
    static final String LIST = "--list";

    private ProbeMain() {}

    public static void main(String[] args) throws IOException, URISyntaxException {
        if (args[0].equals(LIST)) {
            Strategies strategies = Strategies.load();
            List<Strategy> all = new ArrayList<>(List.of(strategies.get(BoardEntrant.AUTO)));
            all.addAll(strategies.all());
            for (Strategy strategy : all) {
                Path source = Path.of(strategy.getClass()
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI());
                if (Files.isSameFile(source, Path.of(args[1]))) {
                    say(strategy.id());
                }
            }
            return;
        }
        BoardEntrant solver = BoardEntrant.named(args[0]);
        Function<Instance, long[]> call = solver.start();
        for (int i = 1; i < args.length; i += 2) {
            Board board = Board.parse(args[i]).limitedTo(Integer.parseInt(args[i + 1]));
            for (int index = 0; index < board.instances(); index++) {
                Instance instance = board.instance(index);
                say(STARTED);
                say(solver.takes(instance) ? solve(call, instance) : REFUSED);
            }
        }
    }

    private static String solve(Function<Instance, long[]> call, Instance instance) {
        try {
            long[] shots = call.apply(instance);
            long digest = Arrays.stream(shots).reduce(0, (hash, count) -> (hash + count) * 0x9E3779B97F4A7C15L + 1);
            return instance.profit(shots) + " " + digest;
        } catch (GaveUpException e) {
            return e.reason() == GaveUpException.Reason.REFUSED ? REFUSED : GAVE_UP + e.getMessage();
        } catch (RuntimeException | StackOverflowError e) {
            return THREW + e;
        }
    }

    private static void say(String line) {
        System.out.println("\n" + MARK + line);
    }
}
