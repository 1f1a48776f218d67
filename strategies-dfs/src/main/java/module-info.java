/** Provides the strategy {@code dfs}. It has no API of its own: look it up with {@code Strategies.load()}. */
module dev.archery.strategies.dfs {
    requires dev.archery;
    requires static org.jspecify;

    provides dev.archery.Strategy with
            dev.archery.strategies.dfs.DfsStrategy;
}
