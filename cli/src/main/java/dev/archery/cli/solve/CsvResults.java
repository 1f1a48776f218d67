package dev.archery.cli.solve;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.cli.output.Output;
import dev.archery.judge.text.Display;
import dev.archery.judge.text.Lists;
import java.util.Arrays;
import java.util.regex.Pattern;

/** A table for a spreadsheet. The shots keep their brackets, without which one might read them as a number. */
final class CsvResults implements Results {
    /** Where a formula could begin: at the start, or after the semicolon at which some spreadsheets split a line. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[-+=@])");

    private final CsvWriter csv;

    private final boolean withProof;

    CsvResults(Output out, boolean withProof) {
        this.withProof = withProof;
        csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .autoFlush(true)
                .build(out.asWriter());
        write("line", "wins", "margin", "shots", "error", "proved", "bound");
    }

    @Override
    public void solved(long line, Contest contest, Attempt attempt) {
        Outcome best = attempt.best();
        write(
                Long.toString(line),
                Boolean.toString(best.wins()),
                Long.toString(best.margin()),
                Lists.text(best.shots()),
                withProof || attempt.isProved() ? "" : TextResults.caveat(attempt),
                Boolean.toString(attempt.isProved()),
                Long.toString(attempt.bound()));
    }

    @Override
    public void failed(long line, String cause) {
        write(
                Long.toString(line),
                "",
                "",
                "",
                FORMULA.matcher(Display.printable(cause)).replaceAll("$1'"),
                "",
                "");
    }

    private void write(String... cells) {
        csv.writeRecord(withProof ? cells : Arrays.copyOf(cells, cells.length - 2));
    }
}
