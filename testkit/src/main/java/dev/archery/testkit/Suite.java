package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/**
 * All tests of a strategy, which both {@link StrictContract} and {@code archery verify} run. Each of them ends, whatever
 * the strategy does. After a fault the others are left unchecked, since the strategy may be spoiled or still running.
 */
public final class Suite {
    /** How long a call on a large board may take, unless the caller says otherwise. */
    public static final Duration BOARD_TIME = Duration.ofMillis(300);

    private static final String NOT_GREEDY = "small, not greedy";
    private static final int BOARDS_OF_A_KIND = 2_000;
    private static final int CONTESTS_BETWEEN_PROGRESS = 1_024;

    /** The groups of tests, in the order in which they run. */
    public enum Group {
        /** Small boards, threads, and an interrupted thread. */
        BASIC,
        /** An interrupt and a time-out in the middle of a search. */
        STOPPING,
        /** Rising sizes, up to where the strategy refuses or runs out of time. */
        LADDERS,
        /** Large boards of each family. */
        FAMILIES
    }

    /** What a test's counts are counts of. */
    public enum Subject {
        /** It compares outcomes. */
        CONTESTS,
        /** It compares packings. */
        PACKINGS,
        /** It counts nothing. */
        CONDUCT
    }

    /** One test. */
    public record Test(String name, Group group, Subject subject, Supplier<Report> body) {
        /**
         * {@return whether a report of this test has an answer that is better than the greedy one} The toolkit answers
         * easier problems by itself, so they show nothing of a strategy.
         */
        public boolean showsASearch(Report report) {
            return group == Group.LADDERS
                    ? report.largestInFull() >= LadderFamily.MIN_SIZE_NOT_GREEDY
                    : name.equals(NOT_GREEDY) && report.compared() > 0;
        }
    }

    /** Hears how a test goes, on any thread. */
    public interface Listener {
        /**
         * Takes the progress of a long test.
         *
         * @param share how much of it is done, from 0 to 1
         */
        default void progress(double share) {}

        /** Says that an answer is wrong. The test then goes on for some seconds, to shrink the contest. */
        default void shrinking() {}
    }

    private final Strategy strategy;
    private final long seed;
    private final Duration boardTime;
    private final Listener listener;
    private final NamedBoardCheck check;
    private volatile boolean hasFailed;

    /**
     * Makes the suite for a strategy.
     *
     * @param boardTime how long a call on a large board may take, before that board counts as unfinished
     * @throws IllegalArgumentException unless the time is positive
     */
    public Suite(Strategy strategy, long seed, Duration boardTime, Listener listener) {
        this.strategy = strategy;
        this.seed = seed;
        this.boardTime = boardTime;
        this.listener = listener;
        check = new NamedBoardCheck(strategy, boardTime, found -> listener.shrinking());
    }

    /** {@return the tests, with the smaller boards first} */
    public List<Test> tests() {
        List<Test> tests = new ArrayList<>();
        tests.add(test("its id", Group.BASIC, Subject.CONDUCT, this::testTheId));
        tests.add(test("the puzzle", Group.BASIC, Subject.CONTESTS, () -> compare(Contests.classic())));
        List<Contest> known = KnownBoard.ALL.stream().map(KnownBoard::contest).toList();
        tests.add(test(NOT_GREEDY, Group.BASIC, Subject.CONTESTS, () -> compare(known)));
        for (BoardKind kind : BoardKind.values()) {
            String name = "small, " + kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
            tests.add(test(
                    name, Group.BASIC, Subject.CONTESTS, () -> compare(Contests.seeded(kind, seed, BOARDS_OF_A_KIND))));
        }
        tests.add(test(
                "small packings",
                Group.BASIC,
                Subject.PACKINGS,
                () -> Packings.compare(strategy, seed, BOARDS_OF_A_KIND)));
        tests.add(test("threads", Group.BASIC, Subject.CONDUCT, () -> Sharing.test(strategy)));
        tests.add(test(
                "interrupted at the start",
                Group.BASIC,
                Subject.CONDUCT,
                () -> Conduct.whenInterruptedFirst(strategy)));
        tests.add(test(
                "stopped midway",
                Group.STOPPING,
                Subject.CONDUCT,
                () -> Conduct.whenInterruptedMidway(strategy, Watchdog.PATIENCE)));
        for (LadderFamily family : LadderFamily.values()) {
            tests.add(ladder(family, Subject.CONTESTS));
            tests.add(ladder(family, Subject.PACKINGS));
        }
        for (Family family : Family.values()) {
            tests.add(test(
                    "large, " + family.label(),
                    Group.FAMILIES,
                    Subject.CONTESTS,
                    () -> LargeBoards.test(strategy, family, seed, boardTime, found -> listener.shrinking())));
        }
        return tests;
    }

    /** {@return a test on one board of any size} */
    public Test on(NamedBoard board) {
        Subject subject = board.isPacking() ? Subject.PACKINGS : Subject.CONTESTS;
        return test(board.toString(), Group.FAMILIES, subject, () -> check.test(board));
    }

    private Test ladder(LadderFamily family, Subject subject) {
        boolean isOfPackings = subject == Subject.PACKINGS;
        String name = (isOfPackings ? "pack:" : "") + family.label();
        return test(name, Group.LADDERS, subject, () -> Ladder.climb(check, family, isOfPackings, seed, boardTime));
    }

    private Test test(String name, Group group, Subject subject, Supplier<Report> body) {
        return new Test(name, group, subject, () -> {
            Report report = hasFailed ? Report.unchecked("an earlier test has failed") : body.get();
            hasFailed = hasFailed || report.fault().isPresent();
            return report;
        });
    }

    /** Archery's own {@code auto} can be tested too. */
    private Report testTheId() {
        String id = strategy.id();
        if (id == null || id.isBlank()) {
            return Report.wrong("the id is blank");
        }
        boolean isArcherys = strategy.getClass().getName().startsWith("dev.archery.internal.");
        return id.equals("auto") && !isArcherys ? Report.wrong("the id 'auto' is reserved") : Report.NONE;
    }

    /** A thread for each of so many calls would take longer than the calls. */
    private Report compare(List<Contest> contests) {
        AtomicInteger begun = new AtomicInteger();
        AtomicReference<Report> report = new AtomicReference<>();
        Watchdog comparison = Watchdog.start(watchdog -> {
            Iterable<Contest> watched = () -> contests.stream()
                    .peek(contest -> {
                        watchdog.reset();
                        if (begun.incrementAndGet() % CONTESTS_BETWEEN_PROGRESS == 0) {
                            listener.progress((double) begun.get() / contests.size());
                        }
                    })
                    .iterator();
            report.set(new Differential(strategy, Reference.plain()).run(watched, Shrinker.LIMIT, found -> {
                watchdog.reset();
                listener.shrinking();
            }));
        });
        return comparison.awaitOrAbandon(Watchdog.PATIENCE)
                ? Objects.requireNonNull(report.get())
                : Report.timedOut("no answer after " + Watchdog.PATIENCE.toSeconds() + " s on "
                        + BoardArrays.of(contests.get(Math.max(0, begun.get() - 1)))
                                .asJava());
    }
}
