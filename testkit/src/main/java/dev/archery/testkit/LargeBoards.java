package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Implements {@link Differential#onLargeBoards}. */
final class LargeBoards {
    static final Duration USUAL_TIME = Duration.ofMillis(300);

    /** These are the only test of ties among many rings, so a cold JVM or a busy machine must not skip them. */
    private static final Set<Family> EASY = Set.of(Family.FEW_CONTENDERS, Family.ONE_FITS);

    private static final int TIMES_AS_LONG_IF_EASY = 10;

    /** A shrunk board with more rings than this is no help to read, and is shown by its recipe instead. */
    private static final int MOST_RINGS_SHOWN = 200;

    private record Recipe(Family family, int rings, int range, long seed) {
        Contest board() {
            return family.board(rings, range, seed);
        }

        Recipe withRings(int count) {
            return new Recipe(family, count, range, seed);
        }

        String asJava() {
            return "Family." + family + ".board(" + rings + ", " + range + ", " + seed + "L)";
        }
    }

    private final LargeBoardCheck check;
    private final Family family;
    private final long seed;

    LargeBoards(Strategy strategy, Family family, long seed, Duration boardTime) {
        if (boardTime.isNegative() || boardTime.isZero()) {
            throw new IllegalArgumentException("the time for a board must be positive, not " + boardTime);
        }
        this.family = family;
        this.seed = seed;
        Duration limit = Duration.ofNanos(TimeUnit.NANOSECONDS.convert(boardTime))
                .multipliedBy(EASY.contains(family) ? TIMES_AS_LONG_IF_EASY : 1);
        check = new LargeBoardCheck(strategy, limit);
    }

    /** Whether a wrong tie-break shows on a board is a matter of luck, so the easy families have several of a size. */
    private List<Recipe> recipes() {
        List<Integer> sizes = switch (family) {
            case FEW_CONTENDERS -> List.of(150, 150, 3_000, 3_000, 3_000, 3_000, 3_000, 3_000, 70_000, 70_000);
            case ONE_FITS -> List.of(150, 3_000);
            case UNCORRELATED -> List.of(150, 1_000, 10_000, 100_000);
            default -> List.of(150, 1_000, 10_000);
        };
        return IntStream.range(0, sizes.size())
                .mapToObj(i -> EASY.contains(family)
                        ? new Recipe(family, sizes.get(i), i % 2 == 0 ? 1_000 : 999_999_999, 10 * seed + i)
                        : new Recipe(family, sizes.get(i), sizes.get(i) < 1_000 ? 100 : 1_000, seed))
                .toList();
    }

    Report run(Consumer<Disagreement> onFault) {
        long compared = 0;
        long refused = 0;
        Shortfall shortfall = Shortfall.NONE;
        long withoutReference = 0;
        Set<String> unfinished = new LinkedHashSet<>();
        for (Recipe recipe : recipes()) {
            Contest board = recipe.board();
            // Uncorrelated boards are tried at every size: on them a search gets deep enough to overflow a stack.
            StrategyTrial trial = unfinished.isEmpty() || family == Family.UNCORRELATED ? check.trial(board) : null;
            Disagreement found = trial == null ? null : trial.fault();
            if (trial != null && found != null) {
                onFault.accept(shown(found, recipe));
                // Each call of a strategy that cannot be stopped would leave another busy thread behind.
                boolean isFinal = trial.last().isStuck() || trial.last().hasSpoiledTheStrategy();
                Disagreement shrunk = isFinal ? shown(found, recipe) : shrink(found, recipe);
                return new Report(
                        compared + 1, refused, withoutReference, shrunk, new ArrayList<>(unfinished), shortfall);
            } else if (trial == null || trial.last().isUnfinished()) {
                unfinished.add(family.label() + ":" + recipe.rings);
            } else if (trial.last().isRefused()) {
                refused++;
            } else {
                compared++;
                shortfall = shortfall.plus(trial.shortfall());
                withoutReference += LargeBoardCheck.hasReference(board) ? 0 : 1;
            }
        }
        return new Report(compared, refused, withoutReference, null, new ArrayList<>(unfinished), shortfall);
    }

    private Disagreement shown(Disagreement fault, Recipe recipe) {
        return fault.contest().rings() <= MOST_RINGS_SHOWN ? fault : fault.shownAs(recipe.asJava(), seed);
    }

    /** Tries the same recipe with fewer rings first, since that can be shown at any size. */
    private Disagreement shrink(Disagreement found, Recipe recipe) {
        AtomicReference<Disagreement> toShow = new AtomicReference<>(shown(found, recipe));
        Shrinker.forALimitedTime(Shrinker.LIMIT, () -> {
            Disagreement smallest = found;
            Recipe current = recipe;
            for (int fewer = recipe.rings / 2; fewer > 0 && current.rings - fewer > 1; fewer /= 2) {
                Recipe shorter = current.withRings(current.rings - fewer);
                Disagreement smaller = check.trial(shorter.board()).fault();
                if (smaller != null) {
                    smallest = smaller;
                    current = shorter;
                    toShow.set(shown(smaller, shorter));
                }
            }
            Shrinker.shrink(smallest, contest -> check.trial(contest).fault(), smaller -> {
                if (smaller.contest().rings() <= MOST_RINGS_SHOWN) {
                    toShow.set(smaller);
                }
            });
        });
        return Objects.requireNonNull(toShow.get());
    }
}
