package dev.archery.cli.solve;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.cli.output.Output;
import dev.archery.judge.text.Display;
import dev.archery.judge.text.Lists;

/** The puzzle's answer on a line, and under it the explanation if that is wanted. */
record TextResults(Output out, boolean explain) implements Results {
    @Override
    public void solved(long line, Contest contest, Attempt attempt) {
        Outcome best = attempt.best();
        // [-1] would say that Ryan cannot win, which only a proof can.
        out.println(
                attempt.isProved() ? Lists.text(Lists.answer(best)) : Lists.text(best.shots()) + " " + caveat(attempt));
        if (explain) {
            Explanation.print(contest, attempt, out);
        }
    }

    static String caveat(Attempt attempt) {
        return "not proved: margin " + attempt.best().margin() + ", bound " + attempt.bound();
    }

    @Override
    public void failed(long line, String cause) {
        out.println("error: line " + line + ": " + Display.printable(cause));
    }
}
