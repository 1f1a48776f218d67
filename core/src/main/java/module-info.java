/** The contest, its scoring and ordering, and the discovery of strategies. It holds no solver. */
module dev.archery {
    requires static org.jspecify;

    exports dev.archery;
    exports dev.archery.internal;

    uses dev.archery.Strategy;
}
