package dev.archery.cli.output;

import dev.archery.Contest;
import dev.archery.internal.Auto.Solved;

/** The puzzle's answer on a line, and under it the explanation if that is wanted. */
record TextResults(Output out, boolean explain) implements Results {
    @Override
    public void solved(long line, Contest contest, Solved solved) {
        out.println(Lists.text(Lists.answer(solved.outcome())));
        if (explain) {
            Explanation.print(contest, solved.outcome(), out);
        }
    }

    @Override
    public void failed(long line, String cause) {
        out.println("error: line " + line + ": " + Terminal.printable(cause));
    }
}
