package dev.archery.cli.pack;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.archery.cli.input.Cells;
import dev.archery.cli.input.Header;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Json;
import dev.archery.cli.input.Lines;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads JSON objects as the rows of a table whose columns are their keys. They may follow one another, be in an array,
 * or be in the one array of an outer object, which may have the capacity too.
 */
final class JsonItems {
    private static final Pattern START = Pattern.compile("(?s)\\s*[\\[{]\\s*([\\[\\]{\"].*)?");
    private static final int MAX_KEYS = 1_000;

    private final Lines lines;
    private final JsonParser parser;
    private final Map<String, Integer> columns = new LinkedHashMap<>();
    private final List<Cells> rows = new ArrayList<>();
    private final List<Cells> capacity = new ArrayList<>();

    /** A lone object with arrays or objects in it is more likely a table by columns than one item. */
    private boolean hasOuterContainers;

    private boolean hasInnerList;
    private long bytes;

    private JsonItems(Lines lines) throws IOException {
        this.lines = lines;
        parser = Json.parser(new Reader() {
            @Override
            public int read(char[] buffer, int offset, int room) throws IOException {
                lines.skipBlankLines();
                return lines.read(buffer, offset, room);
            }

            @Override
            public void close() {}
        });
    }

    static boolean beginWith(String line) {
        return START.matcher(line).matches();
    }

    static Sheet read(Lines lines, FileOptions options) throws IOException {
        if (options.noHeader || options.layout != null) {
            throw new IllegalArgumentException("this is JSON, which has keys; leave out --no-header and --layout");
        }
        JsonItems json = new JsonItems(lines);
        try {
            json.readAll();
        } catch (JsonProcessingException e) {
            throw json.error(Json.explain(e));
        }
        return json.sheet(options);
    }

    private void readAll() throws IOException {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (token == JsonToken.START_ARRAY) {
                parser.nextToken();
                readList();
            } else {
                readOuterObject();
            }
        }
    }

    /** The parser is on the first element. */
    private void readList() throws IOException {
        for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
            long line = lines.number();
            add(line, fields(false));
        }
    }

    private void readOuterObject() throws IOException {
        long line = lines.number();
        int earlier = rows.size();
        Map<String, String> fields = fields(true);
        if (hasInnerList && (earlier > 0 || parser.nextToken() != null)) {
            throw notAList();
        } else if (hasInnerList) {
            fields.forEach((key, text) -> capacity.add(Cells.of(line, List.of(key, text))));
            capacity.removeIf(field -> !ItemTable.isACapacity(field));
        } else {
            add(line, fields);
        }
    }

    /** The key of a nested object's field is joined to its parent's, so that no number is hidden. */
    private Map<String, String> fields(boolean isOuter) throws IOException {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw notAList();
        }
        Map<String, String> fields = new LinkedHashMap<>();
        Set<String> keys = new HashSet<>();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            hasOuterContainers |= isOuter && token.isStructStart();
            if (!keys.add(key)) {
                throw error("the key " + InputText.quote(key) + " comes twice; keep one");
            } else if (token == JsonToken.START_OBJECT) {
                String parent = key + ".";
                fields(isOuter).forEach((inner, text) -> fields.put(parent + inner, text));
            } else if (token != JsonToken.START_ARRAY) {
                fields.put(key, text(token));
            } else if (parser.nextToken() != JsonToken.START_OBJECT || !isOuter) {
                skipRestOfArray();
                fields.put(key, "");
            } else if (hasInnerList) {
                throw error("there are several lists of objects; keep only that of the items");
            } else {
                hasInnerList = true;
                readList();
            }
        }
        return fields;
    }

    private void skipRestOfArray() throws IOException {
        for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
            parser.skipChildren();
        }
    }

    private String text(JsonToken token) throws IOException {
        String text = token == JsonToken.VALUE_NULL ? "" : parser.getText().strip();
        // JSON has no thousands separator, and a fourth decimal shows the table's reader that 1.250 has none.
        boolean hasThreeDecimals = token == JsonToken.VALUE_NUMBER_FLOAT && text.indexOf('.') == text.length() - 4;
        return hasThreeDecimals && text.chars().noneMatch(Character::isLetter) ? text + "0" : text;
    }

    private void add(long line, Map<String, String> fields) {
        fields.keySet().forEach(key -> columns.putIfAbsent(key, columns.size()));
        if (columns.size() > MAX_KEYS) {
            throw notAList();
        }
        rows.add(Cells.of(
                line,
                columns.keySet().stream()
                        .map(key -> fields.getOrDefault(key, ""))
                        .toList()));
        bytes += rows.get(rows.size() - 1).bytes();
        Rows.requireRoomFor(rows.size(), bytes);
        lines.endRow();
    }

    private Sheet sheet(FileOptions options) {
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("the list is empty");
        }
        Cells keys = Cells.of(rows.get(0).line(), List.copyOf(columns.keySet()));
        if (columns.isEmpty() || (rows.size() == 1 && hasOuterContainers && !hasInnerList)) {
            throw notAList();
        } else if (!Columns.has(Role.WEIGHT, keys, options)) {
            throw new IllegalArgumentException(Columns.whyNoWeights(keys, options));
        }
        // Errors and flags name an item by its line, so each needs one of its own.
        boolean shareLines = IntStream.range(1, rows.size())
                .anyMatch(row -> rows.get(row).line() == rows.get(row - 1).line());
        List<Cells> kept = new ArrayList<>();
        List<Long> skipped = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            Cells row = shareLines ? rows.get(index).onLine(index + 1) : rows.get(index);
            if (options.skips(row.line())) {
                skipped.add(row.line());
            } else {
                kept.add(row);
            }
        }
        return new Sheet(new Header(keys), true, capacity, kept, skipped, Set.of());
    }

    private IllegalArgumentException notAList() {
        return error(
                "the JSON is not one list of items; write it as in [{\"name\": \"tent\", \"weight\": 4, \"value\": 9}]");
    }

    private IllegalArgumentException error(String cause) {
        return new IllegalArgumentException("line " + lines.number() + ": " + cause);
    }
}
