package dev.archery.benchmarks.ortools;

import com.google.ortools.Loader;
import com.google.ortools.algorithms.KnapsackSolver;
import com.google.ortools.algorithms.KnapsackSolver.SolverType;
import dev.archery.benchmarks.entrant.GeneralPeer;
import dev.archery.benchmarks.entrant.Peer;
import java.util.List;

/** Each mode of {@code KnapsackSolver} that is the best one on some board, and the two general solvers. */
public final class OrTools implements Peer.Provider {
    private static final String BRANCH_AND_BOUND = "KNAPSACK_MULTIDIMENSION_BRANCH_AND_BOUND_SOLVER";

    @Override
    public List<Peer> peers() {
        return List.of(
                new Mode("or-64items", "KNAPSACK_64ITEMS_SOLVER", true, 64),
                new Mode("or-bnb", BRANCH_AND_BOUND, true, Integer.MAX_VALUE),
                new Mode("or-bnb-unreduced", BRANCH_AND_BOUND, false, Integer.MAX_VALUE),
                new Mode("or-divide", "KNAPSACK_DIVIDE_AND_CONQUER_SOLVER", true, Integer.MAX_VALUE));
    }

    @Override
    public List<GeneralPeer> generalPeers() {
        return List.of(new CpSat(), new Scip());
    }

    /** The type is given by name, so that listing the modes does not load native code. */
    private record Mode(String name, String typeName, boolean reduction, int mostItems) implements Peer {
        @Override
        public Session start() {
            Loader.loadNativeLibraries();
            SolverType type = SolverType.valueOf(typeName);
            return (profits, weights, capacity) -> {
                KnapsackSolver solver = new KnapsackSolver(type, name);
                try {
                    solver.setUseReduction(reduction);
                    solver.init(profits, new long[][] {weights}, new long[] {capacity});
                    solver.solve();
                    boolean[] chosen = new boolean[profits.length];
                    for (int item = 0; item < chosen.length; item++) {
                        chosen[item] = solver.bestSolutionContains(item);
                    }
                    return chosen;
                } finally {
                    solver.delete();
                }
            };
        }
    }
}
