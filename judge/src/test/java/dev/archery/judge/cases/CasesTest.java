package dev.archery.judge.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.testkit.Contests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CasesTest {
    private static final int OF_EACH_TRAIT = 24;

    @Test
    void holdsEveryInputOnce() {
        assertThat(new HashSet<>(Cases.inOrder()).size())
                .isEqualTo(352_715)
                .isEqualTo(Cases.inOrder().size());
    }

    @Test
    void asManyInputsAreTiedAsThePuzzleIsKnownToHave() {
        // Spare arrows make a tie too, as they could lie anywhere.
        long tied = Contests.classic().stream()
                .map(Analysis::new)
                .filter(input -> Trait.TIED.holdsFor(input) || Trait.SPARE_ARROWS.holdsFor(input))
                .count();
        assertThat(tied).isEqualTo(47_683);
    }

    /** To change the order, change the traits, and copy the file that this writes over the resource. */
    @Test
    void theHighYieldInputsAreTheCheapestWithEachTraitInTurns() throws IOException {
        Map<Trait, List<Integer>> cheapest = cheapestWithEachTrait();
        List<Integer> highYield = IntStream.range(0, OF_EACH_TRAIT)
                .boxed()
                .flatMap(round -> cheapest.values().stream()
                        .filter(places -> round < places.size())
                        .map(places -> places.get(round)))
                .distinct()
                .toList();
        Files.write(
                Path.of("target", "high-yield.txt"),
                highYield.stream().map(Object::toString).toList());
        assertThat(Cases.inOrder().subList(0, Cases.highYield()))
                .isEqualTo(highYield.stream().map(Contests.classic()::get).toList());
    }

    private static Map<Trait, List<Integer>> cheapestWithEachTrait() {
        Map<Trait, List<Integer>> cheapest = new EnumMap<>(Trait.class);
        Set<Trait> wanted = EnumSet.allOf(Trait.class);
        // The rarest traits never fill up. Once only those are left, no larger input is worth the search.
        for (int place = 0; !wanted.stream().allMatch(Trait::isRare); place++) {
            Analysis analysis = new Analysis(Contests.classic().get(place));
            for (Trait trait : wanted) {
                if (trait.holdsFor(analysis)) {
                    cheapest.computeIfAbsent(trait, unused -> new ArrayList<>()).add(place);
                }
            }
            wanted.removeIf(trait -> cheapest.getOrDefault(trait, List.of()).size() == OF_EACH_TRAIT);
        }
        return cheapest;
    }
}
