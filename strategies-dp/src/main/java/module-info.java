/** Provides the strategy {@code dp}. It has no API of its own: look it up with {@code Strategies.load()}. */
module dev.archery.strategies.dp {
    requires dev.archery;
    requires static org.jspecify;

    provides dev.archery.Strategy with
            dev.archery.strategies.dp.DpStrategy;
}
