package dev.archery.strategies.dfs;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.testkit.StrategyContract;

class DfsContractTest implements StrategyContract {
    @Override
    public Strategy strategy() {
        return Strategies.load().get("dfs");
    }
}
