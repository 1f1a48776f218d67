package dev.archery.benchmarks.jmh;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Statistics;

/**
 * One entrant's times on the boards of a class that it tried, in nanoseconds for a call.
 *
 * <p>The typical time is the geometric mean over those boards, so one hard board does not decide it. An unsolved board
 * counts at the time limit, so giving up never pays. The samples of one fork share its compiled code and its memory
 * layout, so each fork is one observation.
 */
public final class Timing {
    /** The confidence level of {@link #error}. */
    public static final double LEVEL = 0.95;

    private final List<double[]> forks;
    private final double limit;
    private final double bytes;

    /**
     * Takes three or more forks.
     *
     * @param forks each fork's mean time on each board, or NaN for an unsolved board
     * @param bytes what a call allocates, or NaN where that was not measured
     */
    public Timing(List<double[]> forks, Duration limit, double bytes) {
        this.forks = List.copyOf(forks);
        this.limit = (double) limit.toNanos();
        this.bytes = bytes;
    }

    public int tried() {
        return forks.get(0).length;
    }

    public boolean isSolved(int board) {
        return board < tried() && !Double.isNaN(forks.get(0)[board]);
    }

    public int solved() {
        return (int) IntStream.range(0, tried()).filter(this::isSolved).count();
    }

    public double solvedShare() {
        return (double) solved() / tried();
    }

    /** Returns how much larger a share this solved than another, of the boards that both tried. */
    public double solvedShareBeyond(Timing other) {
        return IntStream.range(0, Math.min(tried(), other.tried()))
                .map(board -> Boolean.compare(isSolved(board), other.isSolved(board)))
                .average()
                .orElseThrow();
    }

    public double typical() {
        return Math.exp(logsOfForks(tried()).getMean());
    }

    /** Returns the share by which the upper end of the typical time's confidence interval exceeds it. */
    public double error() {
        return Math.expm1(logsOfForks(tried()).getMeanErrorAt(LEVEL));
    }

    /** Returns the time of a solved board in its median fork, since one pause would make any board the slowest. */
    public double on(int board) {
        return forks.stream().mapToDouble(fork -> fork[board]).sorted().toArray()[forks.size() / 2];
    }

    public double bytes() {
        return bytes;
    }

    /** Returns the logarithm of each fork's typical time on the first boards. */
    Statistics logsOfForks(int boards) {
        return new ListStatistics(forks.stream()
                .mapToDouble(fork -> Arrays.stream(fork, 0, boards)
                        .map(nanos -> Math.log(Double.isNaN(nanos) ? limit : nanos))
                        .average()
                        .orElseThrow())
                .toArray());
    }
}
