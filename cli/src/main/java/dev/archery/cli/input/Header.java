package dev.archery.cli.input;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Works out whether a row is a header, and what its columns hold. */
final class Header {
    private static final Pattern ASIDE = Pattern.compile(
            "(?i)|#|id|no\\.?|index|name|notes?|comments?|memo|result|answer|expected|return|비고|메모|이름|결과");

    private final List<String> names;
    private final Defaults defaults;
    private final Map<Field, Integer> fields = new EnumMap<>(Field.class);
    private final List<Field> repeated = new ArrayList<>();
    private final RingLabels labels;

    Header(List<String> names, Defaults defaults) {
        this.names = names;
        this.defaults = defaults;
        for (int column = 0; column < names.size(); column++) {
            Field field = Field.named(names.get(column));
            if (field != null && fields.put(field, column) != null) {
                repeated.add(field);
            }
        }
        labels = RingLabels.in(names);
    }

    /** Returns whether this is a header whatever follows it. */
    boolean isUnmistakable() {
        if (labels.areBareNumbers() && !fields.containsKey(Field.INFO)) {
            return labels.runAlong(defaults) || (fields.containsKey(Field.N) && labels.count() == defaults.rings());
        }
        return fields.containsKey(Field.INFO) || (labels.count() == defaults.rings() && labels.count() > 1);
    }

    /** Returns whether there is no word in it but the names of fields and of what stands beside them. */
    boolean isAllKnown() {
        return unnamedColumns().length == labels.count();
    }

    /** Returns whether this is a header, given that it stands right above the first row. */
    boolean isPlausible() {
        return !fields.isEmpty() || labels.count() > 2 || unnamedColumns().length >= Math.max(2, defaults.rings());
    }

    /** A header that cannot be made out fails each row with the reason, so that every row is accounted for. */
    Layout layout() {
        try {
            if (!repeated.isEmpty()) {
                throw new IllegalArgumentException("the header has two columns named " + repeated.get(0));
            }
            int[] rings = fields.containsKey(Field.INFO) ? new int[0] : ringColumns();
            return new Columns(names.size(), fields, rings, defaults);
        } catch (IllegalArgumentException e) {
            return cells -> {
                throw e;
            };
        }
    }

    private int[] ringColumns() {
        if (labels.count() > 2 || labels.count() == defaults.rings()) {
            return labels.columnsFor(defaults);
        }
        int[] columns = unnamedColumns();
        if (columns.length != defaults.rings()) {
            throw new IllegalArgumentException("the header has no info column, and " + columns.length
                    + " columns that could be the board's " + defaults.rings() + " rings; name them by their values");
        }
        return columns;
    }

    private int[] unnamedColumns() {
        return IntStream.range(0, names.size())
                .filter(column -> !fields.containsValue(column)
                        && !ASIDE.matcher(names.get(column)).matches())
                .toArray();
    }
}
