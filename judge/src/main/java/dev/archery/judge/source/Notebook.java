package dev.archery.judge.source;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.archery.judge.language.Languages;
import dev.archery.judge.language.Source;
import dev.archery.judge.text.UnusableException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the cells of a Jupyter notebook that define a {@code solution} in Python. From the other cells, which may hold other
 * puzzles and experiments, each gets only the statements that it needs. Lines have their numbers in the notebook's file.
 */
final class Notebook {
    private record Cell(int line, String code, List<Statement> statements) {
        boolean hasSolution() {
            return Languages.PYTHON.declaration().matcher(code).find();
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
        Set<Statement> kept = needed(cells, own);
        StringBuilder program = new StringBuilder();
        long lines = 0;
        for (Cell cell : cells) {
            String code = "\n".repeat((int) Math.max(0, cell.line - 1 - lines))
                    + cell.statements.stream()
                            .map(statement -> kept.contains(statement)
                                    ? statement.text()
                                    : statement.text().replaceAll(".+", ""))
                            .collect(Collectors.joining())
                    + "\n";
            lines += code.chars().filter(c -> c == '\n').count();
            program.append(code);
        }
        return program.toString();
    }

    /** A later cell may supply a name that is missing, but never replaces one. */
    private static Set<Statement> needed(List<Cell> cells, int own) {
        List<Statement> available = new ArrayList<>();
        Set<String> made = new HashSet<>();
        for (int place = 0; place < cells.size(); place++) {
            Set<String> taken = place > own ? Set.copyOf(made) : Set.of();
            for (Statement statement : cells.get(place).statements) {
                if (!statement.isExperiment() && Collections.disjoint(statement.makes(), taken)) {
                    available.add(statement);
                    made.addAll(statement.makes());
                }
            }
        }
        Set<Statement> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Statement> pending = new ArrayDeque<>(cells.get(own).statements);
        available.stream().filter(Statement::affectsAll).forEach(pending::add);
        while (!pending.isEmpty()) {
            Statement next = pending.remove();
            if (kept.add(next)) {
                Set<String> needs = next.needs();
                available.stream()
                        .filter(other -> !Collections.disjoint(other.makes(), needs))
                        .forEach(pending::add);
            }
        }
        return kept;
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
                    // Such lines are commands to Jupyter or to a shell, and most that begin with %% make the cell one.
                    String code = source.toString()
                            .replaceAll("(?s)^%%(?!time).*", "")
                            .replaceAll("(?m)^[%!].*", "");
                    cells.add(new Cell(line, code, Statement.split(code)));
                }
                source.setLength(0);
            }
        }
        return cells;
    }
}
