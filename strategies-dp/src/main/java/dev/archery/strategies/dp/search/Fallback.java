package dev.archery.strategies.dp.search;

/** A search that gives way to a second one when it is abandoned. */
final class Fallback implements Search {
    private final Search second;
    private Search current;

    Fallback(Search first, Search second) {
        current = first;
        this.second = second;
    }

    @Override
    public Status advance(long steps) {
        Status status = current.advance(steps);
        if (status != Status.ABANDONED || current.equals(second)) {
            return status;
        }
        current = second;
        return second.advance(steps);
    }

    @Override
    public long bound() {
        return current.bound();
    }
}
