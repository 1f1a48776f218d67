package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferentialTest {
    private static final List<Contest> FEW = Contests.seeded(BoardKind.UNSORTED, 1, 20);

    static Strategy strategy(Function<Contest, Outcome> solver) {
        return new Strategy() {
            @Override
            public String id() {
                return "mine";
            }

            @Override
            public Outcome solve(Contest contest) {
                return solver.apply(contest);
            }
        };
    }

    @ParameterizedTest
    @CsvSource({
        "WRONG_TIE_BREAK, TIED, 3",
        "TIES_BEFORE_SPARE_ARROWS, ZERO_VALUED, 3",
        "LOST_SPARE_ARROWS, MORE_ARROWS, 1",
        "DRAW_COUNTED_AS_WIN, UNSORTED, 2",
        "OVERFLOW, HUGE_VALUED, 2"
    })
    void shrinksEachFaultToAFewRings(Broken broken, BoardKind kind, int mostRings) {
        Disagreement found = Differential.compare(broken, Contests.seeded(kind, 1, 500))
                .disagreement()
                .orElseThrow();

        assertThat(found.contest().rings()).as("%s", found).isLessThanOrEqualTo(mostRings);
        assertThat(found.contest().arrows()).as("%s", found).isLessThanOrEqualTo(4);
        assertThat(found.expected()).isEqualTo(Reference.exhaustive().solve(found.contest()));
        assertThat(Differential.compare(broken, List.of(found.contest())).disagreement())
                .isPresent();
    }

    @Test
    void catchesTheCappedZeroRingOnAll178InputsThatOverflowIt() {
        List<Contest> overflowing = Contests.classic().stream()
                .filter(contest -> Reference.plain().solve(contest).shots()[10] > contest.hits(10) + 1)
                .toList();

        assertThat(overflowing)
                .hasSize(178)
                .allSatisfy(contest -> assertThat(Differential.compare(Broken.CAPPED_ZERO_RING, List.of(contest))
                                .disagreement())
                        .isPresent());
        assertThat(Differential.compare(
                        Broken.CAPPED_ZERO_RING, Contests.classic().subList(0, 4_367)))
                .as("small inputs do not show it")
                .hasToString("agreed on 4367 contests, and refused 0");
    }

    @Test
    void printsAClassicContestReadyToPaste() {
        Contest contest = Contest.classic(9, new int[] {0, 0, 0, 0, 0, 0, 0, 3, 2, 4, 0});

        assertThat(Differential.compare(Broken.CAPPED_ZERO_RING, List.of(contest))
                        .toString())
                .contains("strategy 'CAPPED_ZERO_RING' is wrong")
                .contains("Contest.classic(9, new int[] {0, 0, 0, 0, 0, 0, 0, 3, 2, 4, 0})")
                .contains("archery solve 9 0,0,0,0,0,0,0,3,2,4,0 --strategy CAPPED_ZERO_RING")
                .contains("expected: [1,1,1,1,1,1,1,0,0,0,2] with margin 43");
    }

    @Test
    void printsLongLiteralsThatCompile() {
        Board board = Board.of(Contest.of(new long[] {3_000_000_000L, 1}, new long[] {0, 2}, 4));

        assertThat(board.asJava()).isEqualTo("Contest.of(new long[] {3000000000L, 1}, new long[] {0, 2}, 4)");
        assertThat(board.asArguments()).isEqualTo("0,2 --values 3000000000,1 --arrows 4");
    }

    @Test
    void countsRefusalsApart() {
        Report report = Differential.compare(
                strategy(contest -> {
                    throw new GaveUpException(GaveUpException.Reason.REFUSED, "not mine");
                }),
                FEW);

        assertThat(report.refused()).isEqualTo(20);
        assertThat(report.compared()).isZero();
        assertThat(report.disagreement()).isEmpty();
    }

    @Test
    void reportsAnythingButTheBestOutcome() {
        Outcome foreign = Reference.plain().solve(Contests.classic().get(0));

        assertThat(Differential.compare(strategy(contest -> null), FEW).toString())
                .contains("returned null");
        assertThat(Differential.compare(strategy(contest -> foreign), FEW).toString())
                .contains("another contest");
        assertThat(Differential.compare(
                                strategy(contest -> {
                                    throw new GaveUpException(GaveUpException.Reason.MEMORY, "full");
                                }),
                                FEW)
                        .toString())
                .contains("gave up: full");
    }
}
