package dev.archery.strategies.bitmask;

import dev.archery.knapsack.Puzzle;

/**
 * Meeting in the middle on the puzzle's own inputs. Five rings have only 32 sets, so all sets of the high rings are
 * listed, and all of the low rings. Each high set is then paired with the best low set that the other arrows can buy.
 */
final class PuzzleSets {
    private static final int HALF = Puzzle.RINGS / 2;
    private static final int SETS = 1 << HALF;

    /** No five rings cost more than this: all of Apeach's arrows, and one more on each. */
    private static final int MAX_COST = Puzzle.MOST_ARROWS + HALF;

    /** A set is one number: its cost above this many bits, and its merit in them. One addition puts a ring into it. */
    private static final int MERIT_BITS = 24;

    /** Outweighs any merit, so that a set that costs too much never wins, and no loop has to test for one. */
    private static final int OVERSPENT = -(1 << MERIT_BITS);

    private PuzzleSets() {}

    static int bestMerit(Puzzle puzzle) {
        int arrows = (int) puzzle.arrows();
        int[] sets = new int[SETS];
        int[] bestOfCost = new int[MAX_COST + 1];
        listSets(puzzle, HALF, sets);
        for (int low : sets) {
            bestOfCost[cost(low)] = Math.max(bestOfCost[cost(low)], merit(low));
        }
        // For each cost of a high set, the best low set that the other arrows can buy.
        int[] partner = new int[MAX_COST + 1];
        for (int cost = MAX_COST, best = OVERSPENT; cost >= 0; cost--) {
            best = cost > arrows ? best : Math.max(best, bestOfCost[arrows - cost]);
            partner[cost] = best;
        }
        listSets(puzzle, 0, sets);
        int best = 0;
        for (int high : sets) {
            best = Math.max(best, merit(high) + partner[cost(high)]);
        }
        return best;
    }

    /** Lists the sets of five rings, each at the index that has its rings as bits. Each ring doubles the list. */
    private static void listSets(Puzzle puzzle, int firstRing, int[] sets) {
        addRing(puzzle, firstRing, sets, 1);
        addRing(puzzle, firstRing + 1, sets, 2);
        addRing(puzzle, firstRing + 2, sets, 4);
        addRing(puzzle, firstRing + 3, sets, 8);
        addRing(puzzle, firstRing + 4, sets, 16);
    }

    /** Called with constants, since a loop whose length the compiler knows is unrolled and has no branch. */
    private static void addRing(Puzzle puzzle, int ring, int[] sets, int bit) {
        int alone = (puzzle.cost(ring) << MERIT_BITS) + puzzle.merit(ring);
        for (int others = 0; others < bit; others++) {
            sets[bit + others] = sets[others] + alone;
        }
    }

    /** The mask changes nothing, but shows the compiler that the cost is a safe index. */
    private static int cost(int set) {
        return set >>> MERIT_BITS & MAX_COST;
    }

    private static int merit(int set) {
        return set & ((1 << MERIT_BITS) - 1);
    }
}
