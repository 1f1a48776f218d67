package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.InputText;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Finds the folders in a list of paths, as {@code du} prints one. A folder's size includes the rows inside it, but also
 * files that have no row, so it is seldom their exact sum.
 */
final class Folders {
    private Folders() {}

    /** Returns the quoted name of each row that is the parent of another, by the row's index. */
    static Map<Integer, String> among(List<Cells> rows, Columns columns) {
        Map<Integer, String> folders = new TreeMap<>();
        int column = columns.of(Role.NAME);
        if (column == Columns.NONE) {
            return folders;
        }
        Set<String> parents = new HashSet<>();
        for (Cells row : rows) {
            String name = row.get(column);
            int slash = name.lastIndexOf('/', name.length() - 2);
            if (slash >= 0) {
                parents.add(name.substring(0, slash));
                parents.add(name.substring(0, slash + 1));
            }
        }
        for (int row = 0; row < rows.size() && !parents.isEmpty(); row++) {
            String name = rows.get(row).get(column);
            if (!name.isEmpty() && parents.contains(name)) {
                folders.put(row, InputText.quote(name));
            }
        }
        return folders;
    }
}
