package dev.archery.judge;

import java.util.List;

/** What is known of a solution. It holds one counterexample for each fault found, smallest first. */
public record Verdict(int tried, int total, List<Counterexample> counterexamples) {
    public boolean isWrong() {
        return !counterexamples.isEmpty();
    }

    public boolean isProved() {
        return !isWrong() && tried == total;
    }

    public String label() {
        return isWrong() ? "wrong" : isProved() ? "proved" : "no-counterexample";
    }
}
