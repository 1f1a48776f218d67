package dev.archery.strategies.bitmask;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.testkit.StrictContract;

class BitmaskContractTest implements StrictContract {
    @Override
    public Strategy strategy() {
        return Strategies.load().get("bitmask");
    }
}
