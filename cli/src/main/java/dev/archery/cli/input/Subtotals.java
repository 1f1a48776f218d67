package dev.archery.cli.input;

/** Spots a row whose numbers are the sums of all rows above it, or of those since the last header or such row. */
public final class Subtotals {
    /** Decimals do not add up exactly as doubles. That is no harm, since a match only leads to a note. */
    private static final double TOLERANCE = 1e-9;

    private final Sum all = new Sum();
    private Sum group = new Sum();

    /** Returns whether this row is such a sum. */
    public boolean add(double... row) {
        if (all.is(row) || group.is(row)) {
            beginAGroup();
            return true;
        }
        all.add(row);
        group.add(row);
        return false;
    }

    public void beginAGroup() {
        group = new Sum();
    }

    private static final class Sum {
        private double[] sums = {};
        private int rows;

        void add(double[] row) {
            if (sums.length != row.length) {
                sums = new double[row.length];
                rows = 0;
            }
            boolean isBlank = true;
            for (int column = 0; column < row.length; column++) {
                sums[column] += row[column];
                isBlank &= row[column] == 0;
            }
            rows += isBlank ? 0 : 1;
        }

        /** One row and a copy of it are no sum. */
        boolean is(double[] row) {
            boolean isEqual = rows > 1 && sums.length == row.length;
            for (int column = 0; isEqual && column < row.length; column++) {
                isEqual = Math.abs(sums[column] - row[column]) <= TOLERANCE * sums[column];
            }
            return isEqual;
        }
    }
}
