package dev.archery.cli.solve;

import dev.archery.Attempt;
import dev.archery.Outcome;
import dev.archery.cli.output.CsvLines;
import dev.archery.cli.output.Output;
import dev.archery.judge.text.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * A row for each contest, or for each outcome of its ranking. The shots keep their brackets, without which a spreadsheet
 * might read them as a number.
 */
final class CsvResults implements Results {
    private final CsvLines csv;
    private final boolean withProof;
    private final List<String> header = new ArrayList<>(List.of("line", "wins", "margin", "shots", "error"));

    CsvResults(Output out, boolean withProof, boolean withRank, boolean withMine) {
        this.withProof = withProof;
        csv = new CsvLines(out);
        header.addAll(withProof ? List.of("proved", "bound") : List.of());
        header.addAll(withRank ? List.of("rank") : List.of());
        header.addAll(withMine ? List.of("mine_wins", "mine_margin", "mine_best") : List.of());
        csv.line(header);
    }

    @Override
    public void solved(long line, Answer answer) {
        Top top = answer.top();
        if (top == null || !answer.attempt().isProved()) {
            write(line, answer, answer.attempt().best(), "");
        }
        if (top != null) {
            for (Outcome next = top.next(); next != null; next = top.next()) {
                write(line, answer, next, Long.toString(top.rank()));
            }
            top.caveat().ifPresent(caveat -> failed(line, caveat));
        }
    }

    private void write(long line, Answer answer, Outcome outcome, String rank) {
        Attempt attempt = answer.attempt();
        Outcome mine = answer.mine();
        List<String> cells = new ArrayList<>(header.size());
        Collections.addAll(
                cells,
                Long.toString(line),
                Boolean.toString(outcome.wins()),
                Long.toString(outcome.margin()),
                Lists.text(outcome.shots()),
                withProof || attempt.isProved() ? "" : TextResults.caveat(attempt));
        if (withProof) {
            Collections.addAll(cells, Boolean.toString(attempt.isProved()), Long.toString(attempt.bound()));
        }
        if (answer.top() != null) {
            cells.add(rank);
        }
        if (mine != null) {
            Collections.addAll(
                    cells,
                    Boolean.toString(mine.wins()),
                    Long.toString(mine.margin()),
                    Objects.toString(answer.isBest(mine), ""));
        }
        csv.line(cells);
    }

    @Override
    public void failed(long line, String cause) {
        List<String> cells = new ArrayList<>(Collections.nCopies(header.size(), ""));
        cells.set(0, Long.toString(line));
        cells.set(header.indexOf("error"), CsvLines.text(cause));
        csv.line(cells);
    }
}
