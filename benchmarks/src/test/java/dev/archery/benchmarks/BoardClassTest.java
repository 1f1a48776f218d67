package dev.archery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.benchmarks.workload.Board;
import dev.archery.benchmarks.workload.BoardClass;
import dev.archery.benchmarks.workload.BoardClasses;
import dev.archery.benchmarks.workload.Instance;
import dev.archery.benchmarks.workload.RuleProblem;
import dev.archery.knapsack.Packing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardClassTest {
    @ParameterizedTest
    @CsvSource({
        "uncorrelated:10, 2500",
        "pack:circle:100:50, 500",
        "coins:300, 166",
        "team:600, 83",
        "circle:30000, 5",
        "circle:1000000, 3"
    })
    void aNameWithoutASeedIsManyBoards(String name, int count) {
        assertThat(BoardClass.parse(name).boards())
                .map(Board::spec)
                .hasSize(count)
                .startsWith(name + "@1", name + "@2")
                .endsWith(name + "@" + count);
    }

    @ParameterizedTest
    @ValueSource(strings = {"circle:300@7", "two-sizes:30@2", "circle:300@1", "pack:circle:300:50@-3"})
    void aSeedNamesOneBoard(String name) {
        BoardClass one = BoardClass.parse(name);

        assertThat(one.name()).isEqualTo(name);
        assertThat(one.boards()).map(Board::spec).containsExactly(name);
    }

    @Test
    void everyFamilyWithRulesHasAChoiceThatMeetsThem() {
        assertThat(BoardClasses.named(List.of("rules"))).hasSize(30).allSatisfy(boards -> {
            RuleProblem problem = Instance.load(boards.name().replaceFirst(":.*", ":20@3")).rules;
            Packing best = problem.packer().best(problem.items(), problem.capacity());

            assertThat(problem.allows(
                            problem.items().stream().mapToLong(best::count).toArray()))
                    .isTrue();
            assertThat(problem.allows(LongStream.generate(() -> 999).limit(20).toArray()))
                    .isFalse();
        });
    }

    @Test
    void aFolderIsOneClassAndSoAreTheFilesThatAreNamed(@TempDir Path folder) throws IOException {
        Path large = Files.writeString(folder.resolve("a"), "2 5\n4 1\n5 4\n");
        Path small = Files.writeString(folder.resolve("b"), "1 5\n4 1\n");

        assertThat(BoardClasses.named(List.of(
                        "file:" + large,
                        "file:" + folder,
                        "file:" + small,
                        "pack:file:" + small,
                        "file:" + folder.resolve("./a"))))
                .map(boards -> boards.boards().stream().map(Board::name).toList())
                .containsExactly(List.of("" + large, "" + small), List.of("b", "a"), List.of("" + small));
    }
}
