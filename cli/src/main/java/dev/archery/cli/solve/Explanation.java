package dev.archery.cli.solve;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.cli.output.Output;
import dev.archery.judge.text.Display;
import dev.archery.judge.text.Scoreboard;
import dev.archery.judge.text.Text;
import java.util.Locale;

/** The tables of who takes each ring. */
record Explanation(Answer answer, Locale language, Output out) {
    void print() {
        Contest contest = answer.contest();
        Outcome best = answer.attempt().best();
        Scoreboard board = new Scoreboard(contest, best, language);
        int width = Math.max(6, board.widestNumber()) + 2;

        out.println(best.wins() || !answer.attempt().isProved() ? "" : "\n" + say("solve.no-win") + "\n");
        row(width, say("label.ring"), say("label.apeach"), say("label.ryan"), say("label.goes-to"));
        for (int ring = 0; ring < contest.rings(); ring++) {
            row(
                    width,
                    Long.toString(contest.value(ring)),
                    Long.toString(contest.hits(ring)),
                    Long.toString(board.shots(ring)),
                    board.taker(ring));
        }
        out.println("\n" + board.totals() + ": " + Scoreboard.result(best).in(language));
        out.println(spareArrows(contest, best) + "\n");
    }

    void printBeside(Outcome mine) {
        Attempt attempt = answer.attempt();
        String title =
                !attempt.isProved() ? "label.best-so-far" : attempt.best().wins() ? "label.best" : "label.no-win";
        out.println("");
        new Scoreboard(answer.contest(), attempt.best(), language)
                .beside(
                        new Scoreboard(answer.contest(), mine, language),
                        Text.of(title),
                        Text.of("label.mine"),
                        out::println);
        out.println("");
    }

    private void row(int width, String ring, String hits, String shots, String taker) {
        out.println(Display.padLeft(ring, width) + Display.padLeft(hits, width) + Display.padLeft(shots, width) + "  "
                + taker);
    }

    /** Arrows are spare if they add nothing to the margin. The tie-break puts them all on the lowest ring. */
    private String spareArrows(Contest contest, Outcome best) {
        int lowest = contest.lowestRing();
        boolean isTaken = contest.value(lowest) > 0 && best.winner(lowest) == Outcome.Winner.RYAN;
        long spare = best.shots()[lowest] - (isTaken ? contest.hits(lowest) + 1 : 0);
        return say(
                spare == 0 ? "solve.no-spare" : spare == 1 ? "solve.one-spare" : "solve.spare",
                spare,
                contest.value(lowest));
    }

    private String say(String key, Object... arguments) {
        return Text.of(key, arguments).in(language);
    }
}
