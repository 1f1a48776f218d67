package dev.archery.cli.output;

import dev.archery.judge.Counterexample;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The XML that CI servers read: a test for each file, which fails if it is wrong, and is an error if it cannot be run. */
record JunitReport(Locale language, Function<Checked, String> details) {
    void write(List<Checked> rows, Output out) {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out.asWriter());
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "archery check");
            xml.writeAttribute("tests", Integer.toString(rows.size()));
            for (String element : List.of("failure", "error")) {
                xml.writeAttribute(
                        element + "s",
                        Long.toString(rows.stream()
                                .filter(row -> elementOf(row).equals(element))
                                .count()));
            }
            for (Checked row : rows) {
                xml.writeCharacters("\n");
                write(row, xml);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.flush();
            out.println("");
        } catch (XMLStreamException e) {
            throw new Output.Unwritable(new IOException(e));
        }
    }

    private static String elementOf(Checked row) {
        return row instanceof Checked.Judged judged ? judged.verdict().isWrong() ? "failure" : "system-out" : "error";
    }

    private void write(Checked row, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "archery." + row.language());
        xml.writeAttribute("name", Terminal.printable(row.file()));
        xml.writeStartElement(elementOf(row));
        if (row instanceof Checked.Unusable unusable) {
            xml.writeAttribute(
                    "message",
                    Terminal.printable(
                            unusable.error().in(language).lines().findFirst().orElse("")));
        } else if (row instanceof Checked.Judged judged && judged.verdict().isWrong()) {
            Counterexample first = judged.verdict().counterexamples().get(0);
            xml.writeAttribute("type", first.fault().label());
            xml.writeAttribute("message", Terminal.printable(first.cause().in(language)));
        }
        xml.writeCharacters(details.apply(row));
        xml.writeEndElement();
        xml.writeEndElement();
    }
}
