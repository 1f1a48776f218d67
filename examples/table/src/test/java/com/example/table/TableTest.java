package com.example.table;

import dev.archery.Strategy;
import dev.archery.testkit.StrictContract;

class TableTest implements StrictContract {
    @Override
    public Strategy strategy() {
        return new Table();
    }
}
