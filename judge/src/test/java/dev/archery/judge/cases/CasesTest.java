package dev.archery.judge.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.testkit.Contests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CasesTest {
    @Test
    void holdsEveryInputOnce() {
        assertThat(new HashSet<>(Cases.inOrder()).size())
                .isEqualTo(352_715)
                .isEqualTo(Cases.inOrder().size());
    }

    @Test
    void theSamplesAndTheTestFormComeFirst() {
        assertThat(Cases.inOrder().subList(0, 16))
                .containsAll(Cases.forTheTestForm())
                .containsAll(Cases.samples());
    }

    /** To change the order, change the kinds, and copy the file that this writes over the resource. */
    @Tag("thorough")
    @Test
    void theSmallestInputOfEachKindIsHighYield() throws IOException {
        Map<Kind, Map<List<?>, Integer>> smallest = new EnumMap<>(Kind.class);
        int tied = 0;
        for (int place = 0; place < Contests.classic().size(); place++) {
            Analysis input = new Analysis(Contests.classic().get(place));
            // Spare arrows make a tie too, as they could lie anywhere.
            tied += input.runnerUp().isPresent() || input.best()[Analysis.ZERO_RING] > 0 ? 1 : 0;
            for (Kind sort : Kind.values()) {
                for (List<?> kind : sort.of(input)) {
                    smallest.computeIfAbsent(sort, unused -> new LinkedHashMap<>())
                            .putIfAbsent(kind, place);
                }
            }
        }
        List<Integer> highYield =
                Stream.concat(named(), inTurns(smallest.values())).distinct().toList();
        Files.write(
                Path.of("target", "high-yield.txt"),
                highYield.stream().map(Object::toString).toList());

        assertThat(tied).isEqualTo(47_683);
        assertThat(smallest.get(Kind.TIE)).hasSize(411);
        assertThat(Cases.inOrder().subList(0, Cases.highYield()))
                .isEqualTo(highYield.stream().map(Contests.classic()::get).toList());
    }

    private static Stream<Integer> named() {
        return Stream.concat(Cases.samples().stream(), Cases.forTheTestForm().stream())
                .map(Contests.classic()::indexOf)
                .sorted();
    }

    /** A slow solution gets through only the first inputs, and so should meet some of each sort. */
    private static Stream<Integer> inTurns(Collection<Map<List<?>, Integer>> sorts) {
        List<List<Integer>> lists = sorts.stream()
                .map(kinds -> kinds.values().stream().distinct().toList())
                .toList();
        int turns = lists.stream().mapToInt(List::size).max().orElseThrow();
        return IntStream.range(0, turns)
                .boxed()
                .flatMap(turn ->
                        lists.stream().filter(list -> turn < list.size()).map(list -> list.get(turn)));
    }
}
