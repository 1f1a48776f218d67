package dev.archery;

import java.util.List;
import java.util.Optional;

/** How far a search came. It is what an {@link Attempt} and a {@code Packing} share. */
public interface SearchResult {
    /** {@return whether the answer is known to be the best, in a contest with its tie-break} */
    default boolean isProved() {
        return setback().isEmpty();
    }

    /** {@return a margin or a profit that no answer exceeds} */
    long bound();

    /** {@return why the search stopped short, or empty if the answer is proved} */
    Optional<GaveUpException> setback();

    /** {@return what each strategy did, in the order in which they began} For {@code auto} there may be several. */
    List<Effort> efforts();

    /**
     * {@return the work that the searches counted through {@code Incumbent.step}} It does not depend on the machine's
     * speed, unless time ran out or strategies raced.
     */
    default long steps() {
        return efforts().stream().mapToLong(Effort::steps).sum();
    }
}
