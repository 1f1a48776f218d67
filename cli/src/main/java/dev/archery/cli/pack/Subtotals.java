package dev.archery.cli.pack;

/** Spots a row that equals the sum of the rows above it, or of those since the last such row. */
final class Subtotals {
    private record Sum(int rows, double weight, double value) {
        static final Sum NONE = new Sum(0, 0, 0);

        Sum plus(double moreWeight, double moreValue) {
            return new Sum(rows + 1, weight + moreWeight, value + moreValue);
        }

        boolean is(double otherWeight, double otherValue) {
            return rows > 1
                    && Math.abs(weight - otherWeight) < 1e-9 * weight
                    && Math.abs(value - otherValue) < 1e-9 * value;
        }
    }

    private Sum all = Sum.NONE;
    private Sum group = Sum.NONE;

    /** Returns whether this row is such a sum. */
    boolean add(double weight, double value) {
        boolean isASum = all.is(weight, value) || group.is(weight, value);
        all = isASum ? all : all.plus(weight, value);
        group = isASum ? Sum.NONE : group.plus(weight, value);
        return isASum;
    }
}
