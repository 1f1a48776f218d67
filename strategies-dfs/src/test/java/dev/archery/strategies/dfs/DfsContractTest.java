package dev.archery.strategies.dfs;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.testkit.StrictContract;

class DfsContractTest implements StrictContract {
    @Override
    public Strategy strategy() {
        return Strategies.load().get("dfs");
    }
}
