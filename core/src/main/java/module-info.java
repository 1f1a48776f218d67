/** The contest, the discovery of strategies, and a toolkit for writing them. It holds no solver. */
module dev.archery {
    requires static org.jspecify;

    exports dev.archery;
    exports dev.archery.knapsack;

    uses dev.archery.Strategy;
}
