package dev.archery.benchmarks.entrant;

import dev.archery.benchmarks.workload.RuleProblem;

/** Someone else's solver of integer programs. It runs on the packings with rules, which a {@link Peer} cannot express. */
public interface GeneralPeer {
    String name();

    /** Returns the count of each item in a best choice. Building the model is part of the call. */
    long[] choose(RuleProblem problem);
}
