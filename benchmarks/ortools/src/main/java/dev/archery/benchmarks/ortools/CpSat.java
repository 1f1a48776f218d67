package dev.archery.benchmarks.ortools;

import com.google.ortools.Loader;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import dev.archery.benchmarks.entrant.GeneralPeer;
import dev.archery.benchmarks.workload.RuleProblem;
import java.util.Arrays;

/** CP-SAT with its default settings, under which it uses every core. */
final class CpSat implements GeneralPeer {
    @Override
    public String name() {
        return "cp-sat";
    }

    @Override
    public long[] choose(RuleProblem problem) {
        Loader.loadNativeLibraries();
        CpModel model = new CpModel();
        IntVar[] counts = new IntVar[problem.scores().length];
        Arrays.setAll(counts, item -> model.newIntVar(0, problem.maxCount(item), ""));
        for (RuleProblem.Row row : problem.rows()) {
            model.addLinearConstraint(LinearExpr.weightedSum(counts, row.uses()), row.min(), row.max());
        }
        model.maximize(LinearExpr.weightedSum(counts, problem.scores()));
        CpSolver solver = new CpSolver();
        CpSolverStatus status = solver.solve(model);
        if (status != CpSolverStatus.OPTIMAL) {
            throw new IllegalStateException("it ended with the status " + status);
        }
        return Arrays.stream(counts).mapToLong(solver::value).toArray();
    }
}
