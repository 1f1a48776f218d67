package com.example;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.testkit.StrategyContract;

class TableStrategyTest implements StrategyContract {
    @Override
    public Strategy strategy() {
        return Strategies.load().get("table");
    }
}
