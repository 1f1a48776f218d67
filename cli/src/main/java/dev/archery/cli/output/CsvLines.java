package dev.archery.cli.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.archery.judge.text.Display;
import java.util.List;
import java.util.regex.Pattern;

/** Writes a table for a spreadsheet. */
public final class CsvLines {
    /** Where a formula could begin: at the start, or after the semicolon at which some spreadsheets split a line. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[-+=@])");

    private final CsvWriter csv;

    public CsvLines(Output out) {
        csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .autoFlush(true)
                .build(out.asWriter());
    }

    /** Returns a cell that stays text, whatever the input has put into it. */
    public static String text(String untrusted) {
        return FORMULA.matcher(Display.printable(untrusted)).replaceAll("$1'");
    }

    public void line(List<String> cells) {
        csv.writeRecord(cells);
    }
}
