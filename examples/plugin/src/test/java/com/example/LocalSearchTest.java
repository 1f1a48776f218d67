package com.example;

import dev.archery.Strategy;
import dev.archery.testkit.StrictContract;

class LocalSearchTest implements StrictContract {
    @Override
    public Strategy strategy() {
        return new LocalSearch();
    }
}
