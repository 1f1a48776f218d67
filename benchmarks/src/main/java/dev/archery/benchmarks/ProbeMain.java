package dev.archery.benchmarks;

import dev.archery.GaveUpException;
import java.util.Arrays;
import java.util.function.Function;

/** The child process of a {@link Probe}. Its arguments are a solver's name and the boards. */
public final class ProbeMain {
    /** Starts each line of ours, apart from whatever a solver prints. */
    static final String MARK = "probe ";

    static final String STARTED = "started";
    static final String REFUSED = "refused";
    static final String GAVE_UP = "gave up: ";
    static final String THREW = "threw ";

    private ProbeMain() {}

    public static void main(String[] args) {
        Solver solver = Solver.named(args[0]);
        Function<Instance, long[]> call = solver.start();
        for (String spec : Arrays.asList(args).subList(1, args.length)) {
            Board board = Board.parse(spec);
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
        } catch (RuntimeException e) {
            return THREW + e;
        }
    }

    private static void say(String line) {
        System.out.println("\n" + MARK + line);
    }
}
