package dev.archery.cli.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.internal.Auto.Solved;
import java.util.regex.Pattern;

/** A table for a spreadsheet. The shots keep their brackets, without which one might read them as a number. */
final class CsvResults implements Results {
    /** Where a formula could begin: at the start, or after the semicolon at which some spreadsheets split a line. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[-+=@])");

    private final CsvWriter csv;

    CsvResults(Output out) {
        csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .autoFlush(true)
                .build(out.asWriter());
        csv.writeRecord("line", "wins", "margin", "shots", "error");
    }

    @Override
    public void solved(long line, Contest contest, Solved solved) {
        Outcome best = solved.outcome();
        csv.writeRecord(
                Long.toString(line),
                Boolean.toString(best.wins()),
                Long.toString(best.margin()),
                Lists.text(best.shots()),
                "");
    }

    @Override
    public void failed(long line, String cause) {
        csv.writeRecord(
                Long.toString(line),
                "",
                "",
                "",
                FORMULA.matcher(Terminal.printable(cause)).replaceAll("$1'"));
    }
}
