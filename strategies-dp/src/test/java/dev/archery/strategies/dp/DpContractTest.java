package dev.archery.strategies.dp;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.testkit.StrategyContract;

class DpContractTest implements StrategyContract {
    @Override
    public Strategy strategy() {
        return Strategies.load().get("dp");
    }
}
