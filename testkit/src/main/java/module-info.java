/** Differential testing for anyone who writes a strategy. Only the contract needs JUnit. */
module dev.archery.testkit {
    requires transitive dev.archery;
    requires static org.jspecify;
    requires static org.junit.jupiter.api;

    exports dev.archery.testkit;
}
