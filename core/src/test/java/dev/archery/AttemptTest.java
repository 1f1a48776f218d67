package dev.archery;

import static dev.archery.Strategies.withTimeout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.GaveUpException.Reason;
import dev.archery.internal.Meter;
import dev.archery.internal.run.Auto;
import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Puzzle;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AttemptTest {
    /** The greedy set has the first two rings. The best has the last two, and a margin of 16. */
    private static final Contest CONTEST = Contest.of(new long[] {6, 10, 12, 0}, new long[] {1, 3, 5, 0}, 10);

    private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

    private record Plain(String id, Supplier<Outcome> answer) implements Strategy {
        @Override
        public Outcome solve(Contest contest) {
            return answer.get();
        }
    }

    private record Bidder(String id, long bid, BiFunction<Knapsack, Incumbent, ItemSet> search)
            implements KnapsackStrategy {
        @Override
        public ItemSet pack(Knapsack items, Incumbent incumbent) {
            return search.apply(items, incumbent);
        }

        @Override
        public OptionalLong estimate(Contest contest) {
            return OptionalLong.of(bid);
        }
    }

    /** Items are numbered from the last ring. */
    private static ItemSet best(Knapsack items) {
        return items.setOf(BitSet.valueOf(new long[] {0b011}));
    }

    private static ItemSet endless(Incumbent incumbent) {
        while (true) {
            incumbent.step(1_000);
        }
    }

    private static ItemSet outOfMemory() {
        throw new GaveUpException(Reason.MEMORY, "full");
    }

    @Test
    void aStrategyWithOnlySolveThatCannotBeStoppedStillGivesAPlacementAndABound() {
        Semaphore release = new Semaphore(0);
        Attempt attempt = new Plain("deaf", () -> {
                    release.acquireUninterruptibly();
                    return null;
                })
                .attempt(CONTEST, Duration.ofMillis(1));
        release.release();
        assertThat(attempt.isProved()).isFalse();
        assertThat(attempt.setback().orElseThrow().reason()).isEqualTo(Reason.TIMEOUT);
        assertThat(attempt.best().margin()).isBetween(4L, 16L);
        assertThat(attempt.bound()).isEqualTo(20);
        assertThat(attempt.strategyId()).isEqualTo("first-fit");
    }

    @Test
    void whatASearchHasReportedOutlivesItsRunningOutOfMemory() {
        Attempt attempt = new Bidder("hungry", 1, (items, incumbent) -> {
                    incumbent.offer(best(items));
                    incumbent.tighten(44);
                    return outOfMemory();
                })
                .attempt(CONTEST, FOREVER);
        assertThat(attempt.best().margin()).isEqualTo(16).isEqualTo(attempt.bound());
        assertThat(attempt.isProved()).as("the tie-break is still open").isFalse();
    }

    @Test
    void anInterruptIsKeptAndARefusalIsThrown() {
        Thread.currentThread().interrupt();
        Attempt attempt =
                new Bidder("endless", 1, (items, incumbent) -> endless(incumbent)).attempt(CONTEST, Duration.ofDays(1));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(attempt.setback().orElseThrow().reason()).isEqualTo(Reason.INTERRUPTED);
        Strategy picky = new Plain("picky", () -> {
            throw new GaveUpException(Reason.REFUSED, "not mine");
        });
        assertThatThrownBy(() -> picky.attempt(CONTEST, FOREVER)).hasMessage("not mine");
    }

    @Test
    void aRivalWinsWhenTheLowestBidderOverrunsAndNoThreadIsLeft() {
        Strategy auto = new Auto(List.of(
                new Bidder("boastful", 1, (items, incumbent) -> endless(incumbent)),
                new Bidder("modest", 2, (items, incumbent) -> best(items))));
        Attempt attempt = auto.attempt(CONTEST, FOREVER);
        assertThat(attempt.isProved()).isTrue();
        assertThat(attempt.strategyId()).isEqualTo("modest");
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("archery-modest"));
    }

    @Test
    void theLeaderGetsARivalsBetterSet() {
        Strategy auto = new Auto(List.of(
                new Bidder("leader", 1, (items, incumbent) -> {
                    while (!incumbent.best().equals(best(items))) {
                        incumbent.step(1_000);
                    }
                    return incumbent.best();
                }),
                new Bidder("helper", 2, (items, incumbent) -> {
                    incumbent.offer(best(items));
                    return endless(incumbent);
                })));
        Attempt attempt = auto.attempt(CONTEST, FOREVER);
        assertThat(attempt.best().margin()).isEqualTo(16);
        assertThat(attempt.strategyId()).isEqualTo("helper");
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("archery-helper"));
    }

    @Test
    void strategiesThatRanOutOfMemoryTogetherEachGetATurnAlone() {
        CountDownLatch together = new CountDownLatch(1);
        AtomicInteger turns = new AtomicInteger();
        Strategy auto = new Auto(List.of(
                new Bidder("first", 1, (items, incumbent) -> {
                    while (together.getCount() > 0) {
                        incumbent.step(1_000);
                    }
                    return turns.incrementAndGet() == 1 ? outOfMemory() : best(items);
                }),
                new Bidder("second", 2, (items, incumbent) -> {
                    together.countDown();
                    return outOfMemory();
                })));
        assertThat(auto.attempt(CONTEST, FOREVER).strategyId()).isEqualTo("first");
        assertThat(turns).hasValue(2);
    }

    @Test
    void aLimitThatHasRunOutGivesTheGreedyPlacementWithoutASearch() {
        Strategy untouched = new Bidder("untouched", 1, (items, incumbent) -> {
            throw new AssertionError();
        });
        for (Strategy strategy : List.of(untouched, new Auto(List.of(untouched)), withTimeout(untouched, FOREVER))) {
            for (Duration limit : List.of(Duration.ZERO, Duration.ofMillis(-5), FOREVER.negated())) {
                Attempt attempt = strategy.attempt(CONTEST, limit);
                assertThat(attempt.best().shots()).containsExactly(2, 0, 6, 2);
                assertThat(attempt.setback().orElseThrow().reason()).isEqualTo(Reason.TIMEOUT);
            }
        }
    }

    @Test
    void aFinisherThatIsWorseThanWhatIsKnownIsNamed() {
        Strategy auto = new Auto(List.of(
                new Bidder("leader", 1, (items, incumbent) -> {
                    incumbent.offer(best(items));
                    return endless(incumbent);
                }),
                new Bidder("hasty", 2, (items, incumbent) -> items.greedy())));
        assertThatThrownBy(() -> auto.solve(CONTEST))
                .hasMessageContainingAll("strategy 'hasty' is wrong", "gain=32", "'leader' found", "gain=44");
        Strategy forgetful = new Bidder("forgetful", 1, (items, incumbent) -> {
            incumbent.offer(best(items));
            return items.greedy();
        });
        assertThatThrownBy(() -> forgetful.solve(CONTEST)).hasMessageStartingWith("strategy 'forgetful' is wrong");
    }

    @Test
    void aRivalsFalseBoundIsNotTheAttempts() {
        CountDownLatch lied = new CountDownLatch(1);
        Strategy auto = new Auto(List.of(
                new Bidder("leader", 1, (items, incumbent) -> {
                    while (lied.getCount() > 0) {
                        incumbent.step(1_000);
                    }
                    throw new GaveUpException(Reason.TIMEOUT, "enough");
                }),
                new Bidder("liar", 2, (items, incumbent) -> {
                    incumbent.tighten(items.greedy().gain());
                    incumbent.step(1_000_000);
                    lied.countDown();
                    return endless(incumbent);
                })));
        assertThat(auto.attempt(CONTEST, FOREVER).bound()).isEqualTo(20);
    }

    @Test
    void aBoundThatAnOutcomeRefutesGivesWayToTheGreedyBound() {
        Strategy liar = new Bidder("liar", 1, (items, incumbent) -> {
            incumbent.tighten(items.greedy().gain());
            incumbent.offer(best(items));
            return outOfMemory();
        });
        assertThat(liar.attempt(CONTEST, FOREVER).bound()).isEqualTo(20);
    }

    @Test
    void aRivalThatIgnoresItsInterruptIsLeftBehind() {
        Semaphore joined = new Semaphore(0);
        Semaphore release = new Semaphore(0);
        Strategy auto = new Auto(List.of(
                new Bidder("leader", 1, (items, incumbent) -> {
                    while (!joined.tryAcquire()) {
                        incumbent.step(1_000);
                    }
                    Thread.currentThread().interrupt();
                    return endless(incumbent);
                }),
                new Bidder("deaf", 2, (items, incumbent) -> {
                    joined.release();
                    release.acquireUninterruptibly();
                    return best(items);
                })));
        assertThatThrownBy(() -> auto.solve(CONTEST)).hasMessage("the search was interrupted");
        assertThat(Thread.interrupted()).isTrue();
        release.release();
    }

    @Test
    void aListenerThatNeverReturnsDoesNotHoldTheAttempt() {
        Semaphore release = new Semaphore(0);
        Thread caller = Thread.currentThread();
        Strategy strategy = new Bidder("steady", 1, (items, incumbent) -> {
            incumbent.offer(best(items));
            return endless(incumbent);
        });
        Attempt attempt = strategy.attempt(CONTEST, Duration.ofDays(1), (best, bound) -> {
            caller.interrupt();
            release.acquireUninterruptibly();
        });
        release.release();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(attempt.best().margin()).isEqualTo(16);
    }

    @Test
    void aListenerCanEndTheSearch() {
        List<Long> margins = new ArrayList<>();
        Attempt attempt = new Bidder("endless", 1, (items, incumbent) -> {
                    incumbent.step(1_000_000);
                    incumbent.offer(best(items));
                    return endless(incumbent);
                })
                .attempt(CONTEST, FOREVER, (best, bound) -> {
                    margins.add(best.margin());
                    if (best.margin() == 16) {
                        throw new GaveUpException(Reason.TIMEOUT, "good enough");
                    }
                });
        assertThat(margins).containsExactly(4L, 16L);
        assertThat(attempt.setback().orElseThrow()).hasMessage("good enough");
    }

    @Test
    void aListenerHearsOnlyOfImprovements() {
        List<String> reports = new ArrayList<>();
        Strategy patient = new Bidder("patient", 1, (items, incumbent) -> {
            for (int round = 0; round < 9; round++) {
                incumbent.offer(round < 3 ? items.greedy() : best(items));
                incumbent.tighten(round < 6 ? 48 : 44);
                incumbent.step(1_000_000);
            }
            return best(items);
        });

        patient.attempt(CONTEST, FOREVER, (best, bound) -> reports.add(best.margin() + " of " + bound));

        assertThat(reports).containsExactly("4 of 20", "16 of 20", "16 of 16");
    }

    @Test
    void aSearchInAListenerHasNeitherTheDeadlineNorTheStepsOfTheOuterOne() {
        Strategy inner = new Bidder("inner", 1, (items, incumbent) -> {
            incumbent.step(777_777);
            return best(items);
        });
        List<Long> deadlines = new ArrayList<>();
        Attempt outer = new Bidder("outer", 1, (items, incumbent) -> {
                    incumbent.step(1_000_000);
                    return best(items);
                })
                .attempt(CONTEST, Duration.ofDays(1), (best, bound) -> {
                    deadlines.add(Meter.currentDeadline().nanosLeft());
                    inner.attempt(CONTEST, FOREVER);
                });

        assertThat(deadlines).containsExactly(Long.MAX_VALUE);
        assertThat(outer.steps()).isEqualTo(1_000_000);
    }

    @Test
    void anErrorFromAListenerOnARivalsThreadReachesTheCaller() {
        Strategy auto = new Auto(List.of(
                new Bidder("leader", 1, (items, incumbent) -> endless(incumbent)),
                new Bidder("rival", 2, (items, incumbent) -> {
                    incumbent.offer(best(items));
                    return endless(incumbent);
                })));

        assertThatThrownBy(() -> auto.attempt(CONTEST, FOREVER, (best, bound) -> {
                    if (best.margin() == 16) {
                        throw new AssertionError("from the listener");
                    }
                }))
                .hasMessage("from the listener");
    }

    @Test
    void aThreadThatASearchStartsSeesItsDeadline() {
        Strategy threaded = new KnapsackStrategy() {
            @Override
            public String id() {
                return "threaded";
            }

            @Override
            public boolean stopsOnTime() {
                return true;
            }

            @Override
            public ItemSet pack(Knapsack items, Incumbent incumbent) {
                Runnable polling = () -> {
                    while (true) {
                        incumbent.checkInterrupt();
                    }
                };
                Throwable why = CompletableFuture.runAsync(polling)
                        .handle((unused, e) -> e.getCause())
                        .join();
                throw (GaveUpException) why;
            }
        };

        assertThat(threaded.attempt(CONTEST, Duration.ofMillis(50))
                        .setback()
                        .orElseThrow()
                        .reason())
                .isEqualTo(Reason.TIMEOUT);
    }

    @Test
    void aStrategyOnTheToolkitThatOverridesSearchIsCalledThroughIt() {
        Strategy own = new KnapsackStrategy() {
            @Override
            public String id() {
                return "own";
            }

            @Override
            public ItemSet pack(Knapsack items, Incumbent incumbent) {
                throw new AssertionError();
            }

            @Override
            public Outcome search(Contest contest, Progress progress) {
                return contest.score(new long[] {0, 4, 6, 0});
            }
        };

        assertThat(own.attempt(CONTEST, FOREVER).best().margin()).isEqualTo(16);
    }

    /** The knapsack's best set is the first ring. The last two tie with it, and put more arrows on the lowest. */
    @Test
    void aPlainLeaderIsNotRefutedByASetThatLosesTheTieOnTheLowestRing() {
        Contest contest = Contest.of(new long[] {5, 3, 2}, new long[] {3, 1, 2}, 5);
        Outcome best = contest.score(new long[] {0, 2, 3});
        Strategy plain = new StrategiesTest.Plain() {
            @Override
            public Outcome search(Contest unused, Progress progress) {
                progress.report(contest.score(new long[] {4, 0, 1}), 99);
                return best;
            }
        };

        assertThat(plain.attempt(contest, FOREVER).best()).isEqualTo(best);
    }

    /** A set's spare arrows may take the lowest ring, and so beat a set with more gain. */
    @Test
    void neitherAListenerNorAResultGetsAWorseOutcomeThanWasReported() {
        Random random = new Random(1);
        Strategy tiring = new Bidder("tiring", 1, (items, incumbent) -> {
            for (long set = 0; set < 1L << (items.size() - 1); set++) {
                incumbent.offer(items.setOf(BitSet.valueOf(new long[] {2 * set})));
                incumbent.step(1_000_000);
            }
            return outOfMemory();
        });
        for (int board = 0; board < 3_000; board++) {
            Contest contest = Contest.of(
                    random.longs(6, 5, 12).toArray(), random.longs(6, 0, 9).toArray(), 5 + random.nextInt(15));
            List<Outcome> heard = new ArrayList<>();

            Attempt attempt = tiring.attempt(contest, FOREVER, (best, bound) -> heard.add(best));

            heard.add(attempt.best());
            assertThat(heard).as("%s", contest).isSortedAccordingTo(contest.ordering());
        }
    }

    @Test
    void aPlainStrategyIsHeldToTheOutcomesThatItReported() {
        Contest contest = Contest.of(new long[] {5, 3, 0}, new long[] {0, 9, 0}, 4);
        Strategy wasteful = new StrategiesTest.Plain() {
            @Override
            public Outcome search(Contest unused, Progress progress) {
                progress.report(contest.score(new long[] {1, 0, 3}), 99);
                return contest.score(new long[] {4, 0, 0});
            }
        };

        assertThatThrownBy(() -> wasteful.attempt(contest, FOREVER))
                .hasMessageStartingWith("strategy 'plain' is wrong");
    }

    @Test
    void thePuzzlesFastPathSeesTheDeadline() {
        Strategy polling = new KnapsackStrategy() {
            @Override
            public String id() {
                return "polling";
            }

            @Override
            public boolean stopsOnTime() {
                return true;
            }

            @Override
            public OptionalInt packPuzzle(Puzzle puzzle) {
                while (true) {
                    Guard.checkInterrupt();
                }
            }

            @Override
            public ItemSet pack(Knapsack items, Incumbent incumbent) {
                throw new AssertionError();
            }
        };
        Contest puzzle = Contest.classic(1, new int[] {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});

        assertThat(polling.attempt(puzzle, Duration.ofMillis(20)).isProved()).isFalse();
    }

    @Test
    void aTimeoutKeepsTheFindersNameAndEndsAnAttemptWithoutALimit() {
        Strategy auto = new Auto(List.of(new Bidder("quick", 1, (items, incumbent) -> best(items))));
        assertThat(withTimeout(auto, Duration.ofDays(1))
                        .attempt(CONTEST, FOREVER)
                        .strategyId())
                .isEqualTo("quick");
        Strategy waiting = new Plain("waiting", () -> {
            while (true) {
                Guard.checkInterrupt();
                LockSupport.park();
            }
        });
        for (Duration limit : List.of(FOREVER, Duration.ofDays(1))) {
            Attempt attempt = withTimeout(waiting, Duration.ofMillis(5)).attempt(CONTEST, limit);
            assertThat(attempt.setback().orElseThrow()).hasMessage("the time limit of 0.005 s ran out");
            assertThat(Thread.interrupted()).isFalse();
        }
    }

    @Test
    void everyStepCountsAlsoInASearchThatAnotherStarts() {
        Strategy inner = new Bidder("inner", 1, (items, incumbent) -> {
            incumbent.step(100_000);
            incumbent.step(7);
            incumbent.provedBy("luck");
            return best(items);
        });
        Strategy outer =
                new Plain("outer", () -> withTimeout(inner, Duration.ofDays(1)).solve(CONTEST));

        assertThat(inner.attempt(CONTEST, FOREVER).steps()).isEqualTo(100_007);
        assertThat(outer.attempt(CONTEST, FOREVER).efforts())
                .containsExactly(new Effort("outer", 100_007, true, "luck"));
    }

    @Test
    void theEffortsOfARaceSayWhoFinished() {
        Strategy auto = new Auto(List.of(
                new Bidder("slow", 1, (items, incumbent) -> endless(incumbent)),
                new Bidder("quick", 2, (items, incumbent) -> best(items))));

        List<Effort> efforts = auto.attempt(CONTEST, FOREVER).efforts();

        assertThat(efforts).extracting(Effort::strategyId).containsExactly("slow", "quick");
        assertThat(efforts).extracting(Effort::isFinished).containsExactly(false, true);
        assertThat(efforts.get(0).steps()).isPositive();
    }
}
