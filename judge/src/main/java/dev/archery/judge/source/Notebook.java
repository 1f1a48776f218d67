package dev.archery.judge.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.archery.judge.language.Languages;
import dev.archery.judge.language.Source;
import dev.archery.judge.text.UnusableException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the cells of a Jupyter notebook that define a {@code solution} in Python. Each gets the imports, functions and
 * globals of the cells around it, but not their experiments. Lines have their numbers in the notebook's file.
 */
final class Notebook {
    private static final Pattern STATEMENT = Pattern.compile("(?m)^(?=[^\\s#)\\]}])");
    private static final Pattern DEFINITION = Pattern.compile(
            "(?s)(import|from|class|def(?! +solution\\b))\\s.*|@.*|(?!.*\\b(solution|input|open)\\()[\\p{L}\\w, ]+=[^=].*");

    private record Cell(int line, String code) {
        boolean hasSolution() {
            return Languages.PYTHON.declaration().matcher(code).find();
        }

        String definitions() {
            return STATEMENT
                    .splitAsStream(code)
                    .map(statement ->
                            DEFINITION.matcher(statement).matches() ? statement : statement.replaceAll(".+", ""))
                    .collect(Collectors.joining());
        }
    }

    private Notebook() {}

    static List<Source> read(String name, String text) {
        List<Cell> cells;
        try (JsonParser json = new JsonFactory().createParser(text)) {
            cells = codeCells(json);
        } catch (IOException e) {
            throw new UnusableException("notebook", name);
        }
        return IntStream.range(0, cells.size())
                .filter(own -> cells.get(own).hasSolution())
                .mapToObj(own -> new Source(name, program(cells, own), Languages.PYTHON, cells.get(own).line))
                .toList();
    }

    private static String program(List<Cell> cells, int own) {
        StringBuilder program = new StringBuilder();
        long lines = 0;
        for (int place = 0;
                place < cells.size() && (place <= own || !cells.get(place).hasSolution());
                place++) {
            Cell cell = cells.get(place);
            String code = "\n".repeat((int) Math.max(0, cell.line - 1 - lines))
                    + (place == own ? cell.code : cell.definitions()) + "\n";
            lines += code.chars().filter(c -> c == '\n').count();
            program.append(code);
        }
        return program.toString();
    }

    private static List<Cell> codeCells(JsonParser json) throws IOException {
        List<Cell> cells = new ArrayList<>();
        StringBuilder source = new StringBuilder();
        int line = 0;
        boolean isCode = false;
        for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
            String path = json.getParsingContext().pathAsPointer().toString();
            if (token == JsonToken.VALUE_STRING && path.matches("/cells/\\d+/source(/\\d+)?")) {
                line = source.isEmpty() ? json.currentTokenLocation().getLineNr() : line;
                source.append(json.getText());
            } else if (token == JsonToken.VALUE_STRING && path.matches("/cells/\\d+/cell_type")) {
                isCode = json.getText().equals("code");
            } else if (token == JsonToken.END_OBJECT && path.matches("/cells/\\d+")) {
                if (isCode && !source.isEmpty()) {
                    // Such lines are commands to Jupyter or to a shell.
                    cells.add(new Cell(line, source.toString().replaceAll("(?m)^[%!].*", "")));
                }
                source.setLength(0);
            }
        }
        return cells;
    }
}
