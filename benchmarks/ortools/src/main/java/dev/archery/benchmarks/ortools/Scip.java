package dev.archery.benchmarks.ortools;

import com.google.ortools.Loader;
import com.google.ortools.linearsolver.MPConstraint;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPSolverParameters;
import com.google.ortools.linearsolver.MPVariable;
import dev.archery.benchmarks.entrant.GeneralPeer;
import dev.archery.benchmarks.workload.RuleProblem;
import java.util.Arrays;

/** SCIP, with no gap allowed, and a tolerance that tells one cent in a large total. */
final class Scip implements GeneralPeer {
    @Override
    public String name() {
        return "scip";
    }

    @Override
    public long[] choose(RuleProblem problem) {
        Loader.loadNativeLibraries();
        MPSolver solver = MPSolver.createSolver("SCIP");
        MPSolverParameters parameters = new MPSolverParameters();
        try {
            MPVariable[] counts = new MPVariable[problem.scores().length];
            for (int item = 0; item < counts.length; item++) {
                counts[item] = solver.makeIntVar(0, (double) problem.maxCount(item), "");
                solver.objective().setCoefficient(counts[item], (double) problem.scores()[item]);
            }
            solver.objective().setMaximization();
            for (RuleProblem.Row row : problem.rows()) {
                MPConstraint constraint = solver.makeConstraint(end(row.min()), end(row.max()));
                for (int item = 0; item < counts.length; item++) {
                    constraint.setCoefficient(counts[item], (double) row.uses()[item]);
                }
            }
            parameters.setDoubleParam(MPSolverParameters.DoubleParam.RELATIVE_MIP_GAP, 0);
            parameters.setDoubleParam(MPSolverParameters.DoubleParam.PRIMAL_TOLERANCE, 1e-9);
            MPSolver.ResultStatus status = solver.solve(parameters);
            if (status != MPSolver.ResultStatus.OPTIMAL) {
                throw new IllegalStateException("it ended with the status " + status);
            }
            return Arrays.stream(counts)
                    .mapToLong(count -> Math.round(count.solutionValue()))
                    .toArray();
        } finally {
            parameters.delete();
            solver.delete();
        }
    }

    private static double end(long end) {
        return end == Long.MIN_VALUE || end == Long.MAX_VALUE ? Long.signum(end) * MPSolver.infinity() : (double) end;
    }
}
