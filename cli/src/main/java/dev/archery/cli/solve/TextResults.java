package dev.archery.cli.solve;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.cli.output.Output;
import dev.archery.cli.shared.LanguageOption;
import dev.archery.judge.text.Defeat;
import dev.archery.judge.text.Display;
import dev.archery.judge.text.Lists;
import dev.archery.judge.text.Text;
import java.util.Locale;

/**
 * The puzzle's answer on a line, or the ranking, and under it whatever else is wanted.
 *
 * @param isTyped whether there is just one contest, so that there is room for a table unasked
 */
record TextResults(Output out, boolean explain, boolean isTyped, LanguageOption languageOption) implements Results {
    @Override
    public void solved(long line, Answer answer) {
        Attempt attempt = answer.attempt();
        Outcome best = attempt.best();
        Top top = answer.top();
        Outcome mine = answer.mine();
        boolean hasTable = explain || isTyped;
        if (top == null || !attempt.isProved()) {
            // [-1] would say that Ryan cannot win, which only a proof can.
            out.print(
                    attempt.isProved()
                            ? Lists.text(Lists.answer(best))
                            : Lists.text(best.shots()) + " " + caveat(attempt));
            out.println(mine == null || hasTable || top != null ? "" : "  " + verdict(answer, mine));
        }
        if (top != null) {
            print(answer.contest(), top);
        }
        if (mine != null && hasTable) {
            new Explanation(answer, languageOption.locale(), out).printBeside(mine);
            out.println(verdict(answer, mine) + (isTyped ? "" : "\n"));
        } else if (mine != null && top != null) {
            out.println(verdict(answer, mine));
        } else if (explain) {
            new Explanation(answer, languageOption.locale(), out).print();
        }
    }

    private void print(Contest contest, Top top) {
        Locale language = languageOption.locale();
        Outcome above = null;
        for (Outcome next = top.next(); next != null; next = top.next()) {
            out.print(Text.of("solve.rank", top.rank(), next.margin(), Lists.text(next.shots()))
                    .in(language));
            out.println(
                    explain && above != null
                            ? "  " + new Defeat(contest, above, next).reason().in(language)
                            : "");
            above = next;
        }
        top.caveat().map(Display::printable).ifPresent(out::println);
    }

    private String verdict(Answer answer, Outcome mine) {
        Text reason = answer.beats(mine)
                ? new Defeat(answer.contest(), answer.attempt().best(), mine).reason()
                : Text.of(answer.attempt().isProved() ? "solve.mine-best" : "solve.mine-unbeaten");
        return Text.of("solve.mine", mine.margin(), reason).in(languageOption.locale());
    }

    static String caveat(Attempt attempt) {
        return "not proved: margin " + attempt.best().margin() + ", bound " + attempt.bound();
    }

    @Override
    public void failed(long line, String cause) {
        out.println("error: line " + line + ": " + Display.printable(cause));
    }
}
