package dev.archery.testkit;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@linkplain Differential#compare comparison} found. */
public final class Report {
    private final long compared;
    private final long refused;
    private final long withoutReference;
    private final @Nullable Disagreement disagreement;
    private final List<String> unfinished;
    private final Shortfall shortfall;

    Report(
            long compared,
            long refused,
            long withoutReference,
            @Nullable Disagreement disagreement,
            List<String> unfinished,
            Shortfall shortfall) {
        this.shortfall = shortfall;
        this.unfinished = List.copyOf(unfinished);
        this.compared = compared;
        this.refused = refused;
        this.withoutReference = withoutReference;
        this.disagreement = disagreement;
    }

    /** {@return the number of contests on which outcomes were compared, a disagreeing one included} */
    public long compared() {
        return compared;
    }

    /** {@return how many of those were too large for the reference, so that only their consistency was tested} */
    public long withoutReference() {
        return withoutReference;
    }

    /** {@return the number of contests that the strategy does not take} */
    public long refused() {
        return refused;
    }

    /** {@return the large boards, as {@code family:rings}, for which the strategy had too little time or memory} */
    public List<String> unfinished() {
        return unfinished;
    }

    /** {@return how far a heuristic's answers were from the reference's; for an exact strategy it holds no answers} */
    public Shortfall shortfall() {
        return shortfall;
    }

    /** {@return the first disagreement after shrinking, or empty if there was none} */
    public Optional<Disagreement> disagreement() {
        return Optional.ofNullable(disagreement);
    }

    @Override
    public String toString() {
        return disagreement != null
                ? disagreement.toString()
                : (shortfall.answers() == 0 ? "agreed on " : "valid on ") + compared + " contests, and refused "
                        + refused
                        + (shortfall.answers() == 0 ? "" : "; " + shortfall)
                        + (unfinished.isEmpty() ? "" : "; unfinished: " + String.join(", ", unfinished));
    }
}
