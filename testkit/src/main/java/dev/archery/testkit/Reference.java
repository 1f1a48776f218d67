package dev.archery.testkit;

import dev.archery.Strategy;

/** Solvers that are slow and plainly right. They share no code and no shortcut with the strategies that they check. */
public final class Reference {
    private Reference() {}

    /** {@return a solver that tries every placement of the arrows, and refuses if there are over five million} */
    public static Strategy exhaustive() {
        return new ExhaustiveReference();
    }

    /**
     * Returns a solver that fills a table of margins. It takes microseconds on the classic board. It gives up where the
     * table would pass 20 million entries, which it never does with up to 19 rings, or with fewer rings times arrows.
     */
    public static Strategy plain() {
        return new PlainReference();
    }
}
