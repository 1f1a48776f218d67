/** Provides the strategy {@code bitmask}. It has no API of its own: look it up with {@code Strategies.load()}. */
module dev.archery.strategies.bitmask {
    requires dev.archery;
    requires static org.jspecify;

    provides dev.archery.Strategy with
            dev.archery.strategies.bitmask.BitmaskStrategy;
}
