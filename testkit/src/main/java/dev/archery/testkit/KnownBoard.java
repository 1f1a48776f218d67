package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A small contest with its best outcome, on which a strategy is tried in unusual circumstances. */
record KnownBoard(Contest contest, Outcome best) {
    private static final long SEED = 92342;
    private static final int OF_A_KIND = 10;

    static final List<KnownBoard> CLASSIC =
            thatNeedASearch(new Random(SEED).ints(0, Contests.classic().size()).mapToObj(Contests.classic()::get));

    static final List<KnownBoard> SMALL = thatNeedASearch(Contests.seeded(BoardKind.UNSORTED, SEED, 1_000).stream());

    /** A bad state may last for one search only, and show only in a long one. So the longest come first. */
    static final List<KnownBoard> ALL = Stream.of(
                    thatNeedASearch(
                            LongStream.range(0, 4).mapToObj(seed -> Family.STRONGLY_CORRELATED.board(20, 1_000, seed))),
                    thatNeedASearch(Contests.seeded(BoardKind.MID_SIZED, SEED, 100).stream()),
                    SMALL,
                    CLASSIC)
            .flatMap(List::stream)
            .toList();

    /** Small boards of all sizes, in no order. */
    static final List<KnownBoard> MIXTURE = mixture();

    private static List<KnownBoard> mixture() {
        Random random = new Random(SEED);
        List<Contest> classic = Contests.classic();
        List<Contest> contests = new ArrayList<>(Contests.seeded(BoardKind.UNSORTED, SEED, 2_000));
        random.ints(2_000, 0, classic.size()).forEach(index -> contests.add(classic.get(index)));
        Collections.shuffle(contests, random);
        return contests.stream().map(KnownBoard::of).toList();
    }

    static KnownBoard of(Contest contest) {
        return new KnownBoard(contest, Reference.plain().solve(contest));
    }

    /** An attempt without any time gives the greedy placement, with which a broken search would get by. */
    private static List<KnownBoard> thatNeedASearch(Stream<Contest> contests) {
        return contests.map(KnownBoard::of)
                .filter(board -> board.best.margin()
                        > Reference.plain()
                                .attempt(board.contest, Duration.ZERO)
                                .best()
                                .margin())
                .limit(OF_A_KIND)
                .toList();
    }

    @Nullable
    Disagreement fault(Strategy strategy, EntryPoint entryPoint) {
        return new Call(strategy, entryPoint, contest, null).make().fault(best, true);
    }
}
