package dev.archery.strategies.dp;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.testkit.StrictContract;

class DpContractTest implements StrictContract {
    @Override
    public Strategy strategy() {
        return Strategies.load().get("dp");
    }
}
