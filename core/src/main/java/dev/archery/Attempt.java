package dev.archery;

import dev.archery.internal.run.Ledger;
import java.util.Optional;

/** The best that a strategy could do in the time that it had. It is immutable. */
public sealed interface Attempt permits Ledger.Entry {
    /** {@return the best outcome that was found} */
    Outcome best();

    /** {@return whether {@link #best()} is known to be the one best outcome, tie-break included} */
    boolean isProved();

    /** {@return a margin that no placement exceeds} */
    long bound();

    /** {@return the id of the strategy that found the outcome, which is never {@code auto}} */
    String strategyId();

    /** {@return why the strategy stopped short, or empty if the outcome is proved} */
    Optional<GaveUpException> setback();
}
