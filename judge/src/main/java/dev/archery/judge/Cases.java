package dev.archery.judge;

import dev.archery.Contest;
import dev.archery.testkit.Contests;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The order in which inputs are tried: the most telling first, and then all others by rising {@code n}. */
public final class Cases {
    private static final int OF_EACH_TRAIT = 24;

    private Cases() {}

    /** Returns every input of the puzzle once. */
    public static List<Contest> inOrder() {
        List<Contest> space = List.copyOf(Contests.classic());
        Map<Trait, List<Contest>> telling = cheapestWithEachTrait(space);
        List<Contest> ordered = new ArrayList<>(space.size());
        Set<Contest> early = new HashSet<>();
        for (int round = 0; round < OF_EACH_TRAIT; round++) {
            for (List<Contest> contests : telling.values()) {
                if (round < contests.size() && early.add(contests.get(round))) {
                    ordered.add(contests.get(round));
                }
            }
        }
        space.stream().filter(contest -> !early.contains(contest)).forEach(ordered::add);
        return ordered;
    }

    private static Map<Trait, List<Contest>> cheapestWithEachTrait(List<Contest> space) {
        Map<Trait, List<Contest>> telling = new EnumMap<>(Trait.class);
        List<Trait> wanted = new ArrayList<>(List.of(Trait.values()));
        for (Contest contest : space) {
            Analysis analysis = new Analysis(contest);
            for (int i = wanted.size() - 1; i >= 0; i--) {
                Trait trait = wanted.get(i);
                if (trait.holdsFor(analysis)) {
                    List<Contest> contests = telling.computeIfAbsent(trait, unused -> new ArrayList<>());
                    contests.add(contest);
                    if (contests.size() == OF_EACH_TRAIT) {
                        wanted.remove(i);
                    }
                }
            }
            // The rarest traits never fill up. Once only those are left, no larger input is worth the search.
            if (wanted.stream().allMatch(Trait::isRare)) {
                break;
            }
        }
        return telling;
    }
}
