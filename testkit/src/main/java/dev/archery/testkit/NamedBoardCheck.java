package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Tests a strategy on boards that have a name, by which a fault can be shown at any size. */
final class NamedBoardCheck {
    /** A shrunk board with more rings than this is no help to read, and is shown by its name instead. */
    private static final int MOST_RINGS_SHOWN = 200;

    private final LargeBoardCheck contests;
    private final PackingCheck packings;
    private final Consumer<Disagreement> onFault;

    /** The limit is for each call. The consumer hears of a wrong answer to a contest before it is shrunk. */
    NamedBoardCheck(Strategy strategy, Duration limit, Consumer<Disagreement> onFault) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("the time for a board must be positive, not " + limit);
        }
        contests = new LargeBoardCheck(strategy, limit);
        packings = new PackingCheck(strategy, limit);
        this.onFault = onFault;
    }

    Report test(NamedBoard board) {
        if (board.isPacking()) {
            return packings.test(board.items(), board);
        }
        Contest contest = board.items().contest();
        StrategyTrial trial = contests.trial(contest);
        Disagreement found = trial.fault();
        if (found == null) {
            return trial.report(contest, board, LargeBoardCheck.hasReference(contest));
        }
        onFault.accept(shown(found, board));
        if (trial.last().isStuck()) {
            // Each further call would leave another busy thread behind.
            return Report.wrong(found.shownAs(board));
        }
        return Report.wrong(trial.last().hasSpoiledTheStrategy() ? found : shrink(found, board));
    }

    private static Disagreement shown(Disagreement fault, NamedBoard board) {
        return fault.contest().rings() <= MOST_RINGS_SHOWN ? fault : fault.shownAs(board);
    }

    /** Tries the same family with fewer rings first, since that can be shown at any size. */
    private Disagreement shrink(Disagreement found, NamedBoard board) {
        AtomicReference<Disagreement> toShow = new AtomicReference<>(shown(found, board));
        Shrinker.forALimitedTime(Shrinker.LIMIT, () -> {
            Disagreement smallest = found;
            NamedBoard current = board;
            for (int fewer = board.size() / 2; fewer > 0 && current.size() - fewer > 1; fewer /= 2) {
                NamedBoard shorter = current.withSize(current.size() - fewer);
                Disagreement smaller = contests.trial(shorter.items().contest()).fault();
                if (smaller != null) {
                    smallest = smaller;
                    current = shorter;
                    toShow.set(shown(smaller, shorter));
                }
            }
            Shrinker.shrink(smallest, contest -> contests.trial(contest).fault(), smaller -> {
                if (smaller.contest().rings() <= MOST_RINGS_SHOWN) {
                    toShow.set(smaller);
                }
            });
        });
        return Objects.requireNonNull(toShow.get());
    }
}
