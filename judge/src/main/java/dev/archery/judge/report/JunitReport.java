package dev.archery.judge.report;

import dev.archery.judge.text.Display;
import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Counterexample;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The XML that CI servers read: a test for each file, which fails if it is wrong, and is an error if it cannot be run. */
public record JunitReport(Locale language, Function<Checked, String> details) {
    public String of(List<Checked> rows) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "archery check");
            xml.writeAttribute("tests", Integer.toString(rows.size()));
            xml.writeAttribute("failures", count(rows, "failure"));
            xml.writeAttribute("errors", count(rows, "error"));
            xml.writeAttribute("skipped", count(rows, "skipped"));
            xml.writeAttribute("time", time(rows));
            for (Checked row : rows) {
                xml.writeCharacters("\n");
                write(row, xml);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.flush();
            return text + "\n";
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String count(List<Checked> rows, String element) {
        return Long.toString(
                rows.stream().filter(row -> elementOf(row).equals(element)).count());
    }

    private static String time(List<Checked> rows) {
        double seconds = rows.stream()
                .mapToDouble(row ->
                        row instanceof Checked.Judged judged ? judged.verdict().seconds() : 0)
                .sum();
        return String.format(Locale.ROOT, "%.3f", seconds);
    }

    private static String elementOf(Checked row) {
        if (row.isWrong() || row.isError()) {
            return row.isWrong() ? "failure" : "error";
        }
        return row instanceof Checked.Skipped ? "skipped" : "system-out";
    }

    private void write(Checked row, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", ("archery." + row.subject().language()).replaceFirst("\\.$", ""));
        xml.writeAttribute("name", row.subject().name());
        xml.writeAttribute("time", time(List.of(row)));
        xml.writeStartElement(elementOf(row));
        if (row instanceof Checked.Skipped skipped) {
            xml.writeAttribute("message", skipped.reason().in(language));
        } else if (row instanceof Checked.Unusable unusable) {
            xml.writeAttribute(
                    "message",
                    Display.printable(
                            unusable.error().in(language).lines().findFirst().orElse("")));
        } else if (row instanceof Checked.Judged judged && judged.verdict().isWrong()) {
            Counterexample first = judged.verdict().counterexamples().get(0);
            xml.writeAttribute("type", first.fault().label());
            xml.writeAttribute("message", Display.printable(first.cause().in(language)));
        } else if (row.isError()) {
            xml.writeAttribute("message", Text.of("error.lacks-imports").in(language));
        }
        xml.writeCharacters(details.apply(row));
        xml.writeEndElement();
        xml.writeEndElement();
    }
}
