package dev.archery.strategies.bitmask;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.testkit.StrategyContract;

class BitmaskContractTest implements StrategyContract {
    @Override
    public Strategy strategy() {
        return Strategies.load().get("bitmask");
    }
}
