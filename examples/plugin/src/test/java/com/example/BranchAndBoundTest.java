package com.example;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.testkit.StrictContract;

class BranchAndBoundTest implements StrictContract {
    @Override
    public Strategy strategy() {
        return Strategies.load().get("branch");
    }
}
