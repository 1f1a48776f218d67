package dev.archery.web;

import dev.archery.Strategy;
import java.util.ServiceLoader;

/** The one strategy that is built into the page. */
final class BuiltIn {
    static final Strategy SOLVER = ServiceLoader.load(Strategy.class).iterator().next();

    private BuiltIn() {}
}
