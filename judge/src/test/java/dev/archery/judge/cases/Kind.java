package dev.archery.judge.cases;

import static dev.archery.judge.cases.Analysis.ZERO_RING;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The ways to sort inputs into kinds, so that a solution that is right on one input of a kind is most likely right on all.
 * They describe the puzzle, and not any known mistake.
 */
enum Kind {
    /** By how the best placement differs from the runner-up, and by what a comparison of the two meets on its way. */
    TIE {
        @Override
        List<List<?>> of(Analysis input) {
            long[] best = input.best();
            return input.runnerUp().stream()
                    .<List<?>>map(rival -> {
                        int deciding = rings().filter(ring -> best[ring] != rival[ring])
                                .max()
                                .orElseThrow();
                        boolean isALowerRingHit = rings().anyMatch(ring -> ring > deciding && best[ring] > 0);
                        return List.of(difference(best, rival), isALowerRingHit, rival[deciding] > 0);
                    })
                    .toList();
        }
    },
    /** By the arrows on the 0 ring, for Apeach and for the best placement, and by how the runner-up differs. */
    SPARE_ARROWS {
        @Override
        List<List<?>> of(Analysis input) {
            long[] best = input.best();
            long[] rival = input.runnerUp().orElse(best);
            return best[ZERO_RING] == 0
                    ? List.of()
                    : List.of(List.of(best[ZERO_RING], input.contest().hits(ZERO_RING), difference(best, rival)));
        }
    },
    /** By the margin and the arrows, where Ryan wins narrowly or not at all. */
    NEAR_DRAW {
        @Override
        List<List<?>> of(Analysis input) {
            return input.margin() > NARROW
                    ? List.of()
                    : List.of(List.of(input.margin(), input.contest().arrows()));
        }
    },
    /** For each ring, by both archers' arrows on it, where no other rings would do as well. */
    RING {
        @Override
        List<List<?>> of(Analysis input) {
            return rings().filter(ring -> input.runnerUp().isEmpty())
                    .<List<?>>mapToObj(ring -> List.of(ring, input.contest().hits(ring), input.best()[ring]))
                    .toList();
        }
    };

    private static final int NARROW = 3;

    /** Returns the kinds of an input, each as the facts that make it. */
    abstract List<List<?>> of(Analysis input);

    private static List<Long> difference(long[] best, long[] rival) {
        return rings().mapToObj(ring -> best[ring] - rival[ring]).toList();
    }

    private static IntStream rings() {
        return IntStream.rangeClosed(0, ZERO_RING);
    }
}
