package dev.archery.cli.pack;

import dev.archery.cli.output.Output;
import dev.archery.judge.text.Display;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Prints one choice for people: its rows, its totals, and what it leaves of each limit. */
record ChoiceTable(Choice choice, Output out) {
    private static final int VALUE_COLUMN = 3;

    void print() {
        Request request = choice.request;
        Rows all = request.items.rows();
        List<String> header = new ArrayList<>(List.of("line", "count", "weight", "value"));
        request.items.limits().forEach(limit -> header.add(Display.printable(limit.name())));
        int width = 2 + widestNumber();
        row(width, header, header, all.haveNames() ? "name" : "");
        for (int item : choice.packing.items()) {
            row(width, header, choice.numbers(item), Display.printable(choice.name(item)));
        }
        row(width, header, choice.totals, "");
        BigDecimal spare = request.capacity.subtract(new BigDecimal(choice.weight()));
        String capacity = request.capacity.toPlainString();
        out.println(
                switch (request.fit) {
                    case AT_MOST -> "\nunused: " + spare.toPlainString() + " of " + capacity;
                    case EXACTLY -> "\nexactly " + capacity;
                    case AT_LEAST -> "\nsurplus: " + spare.negate().toPlainString() + " over " + capacity;
                });
        for (int index = 0; index < request.items.limits().size(); index++) {
            Items.Limit limit = request.items.limits().get(index);
            BigDecimal unused = limit.max().subtract(new BigDecimal(choice.used(index)));
            out.println("unused " + Display.printable(limit.name()) + ": " + unused.toPlainString() + " of "
                    + limit.max().toPlainString());
        }
        if (!choice.packing.isProved()) {
            out.println("not proved: " + (request.isCounting ? "count " : "value ") + choice.value() + ", bound "
                    + choice.bound());
        }
    }

    /** Without negative numbers, no cell is longer than its column's total. */
    private int widestNumber() {
        Request request = choice.request;
        Rows all = request.items.rows();
        int widest = Math.max(
                "weight".length(),
                all.size() == 0 ? 0 : Long.toString(all.line(all.size() - 1)).length());
        widest = choice.totals.stream().mapToInt(String::length).reduce(widest, Math::max);
        if (request.items.weights().hasNegative() || request.values.hasNegative()) {
            for (int item : choice.packing.items()) {
                widest = choice.numbers(item).stream().mapToInt(String::length).reduce(widest, Math::max);
            }
        }
        return widest;
    }

    /** Values that only count the items would repeat the count. */
    private void row(int width, List<String> header, List<String> cells, String name) {
        for (int column = 0; column < cells.size(); column++) {
            if (column != VALUE_COLUMN || !choice.request.isCounting) {
                int own = column > VALUE_COLUMN ? 2 + Display.width(header.get(column)) : 0;
                out.print(Display.padLeft(cells.get(column), Math.max(width, own)));
            }
        }
        out.println(name.isEmpty() ? "" : "  " + name);
    }
}
