package dev.archery;

import dev.archery.internal.run.Auto;
import dev.archery.internal.run.Timed;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;

/** An immutable set of strategies, looked up by id. The id {@code auto} picks among them for each contest. */
public final class Strategies {
    private final SortedMap<String, Strategy> byId;
    private final Strategy auto;

    private Strategies(SortedMap<String, Strategy> byId) {
        this.byId = byId;
        this.auto = new Auto(all());
    }

    /**
     * Finds the installed strategies, through the thread's context class loader.
     *
     * @return the strategies
     * @throws IllegalStateException if there is none, one cannot be loaded, or an id is blank or taken
     */
    public static Strategies load() {
        return load(ServiceLoader.load(Strategy.class));
    }

    /**
     * Finds the strategies that a class loader can see.
     *
     * @param loader where to look for them
     * @return the strategies
     * @throws IllegalStateException if there is none, one cannot be loaded, or an id is blank or taken
     */
    public static Strategies load(ClassLoader loader) {
        return load(ServiceLoader.load(Strategy.class, loader));
    }

    private static Strategies load(ServiceLoader<Strategy> providers) {
        List<Strategy> found = new ArrayList<>();
        try {
            for (Strategy strategy : providers) {
                found.add(strategy);
            }
        } catch (ServiceConfigurationError | LinkageError e) {
            String cause = e.getCause() == null ? "" : " (" + e.getCause() + ")";
            throw new IllegalStateException("a strategy cannot be loaded: " + e.getMessage() + cause, e);
        }
        return new Strategies(index(found));
    }

    private static SortedMap<String, Strategy> index(List<Strategy> strategies) {
        if (strategies.isEmpty()) {
            throw new IllegalStateException(
                    "no strategy is installed: put an archery-strategies jar on the class path or the module path");
        }
        SortedMap<String, Strategy> byId = new TreeMap<>();
        for (Strategy strategy : strategies) {
            String id = idOf(strategy);
            Strategy rival = byId.put(id, strategy);
            if (rival != null) {
                throw new IllegalStateException(
                        "duplicate strategy id '" + id + "' in " + nameOf(rival) + " and " + nameOf(strategy));
            }
        }
        return byId;
    }

    private static String idOf(Strategy strategy) {
        String id;
        try {
            id = strategy.id();
        } catch (RuntimeException | LinkageError e) {
            throw new IllegalStateException("strategy " + nameOf(strategy) + " cannot give its id: " + e, e);
        }
        if (id == null || id.isBlank()) {
            throw new IllegalStateException("strategy " + nameOf(strategy) + " has a blank id");
        }
        if (id.equals(Auto.ID)) {
            throw new IllegalStateException("strategy " + nameOf(strategy) + " has the reserved id 'auto'");
        }
        return id;
    }

    private static String nameOf(Strategy strategy) {
        return strategy.getClass().getName();
    }

    /**
     * Wraps a strategy so that each call has a deadline.
     *
     * <p>When the time is up, the call ends with a {@link GaveUpException}. The limit is enforced as that of {@link
     * Strategy#attempt} is, so the caller's thread is never interrupted.
     *
     * @param strategy the strategy to wrap
     * @param timeout how long each call may take
     * @return a strategy with the same id
     * @throws IllegalArgumentException unless the timeout is positive
     */
    public static Strategy withTimeout(Strategy strategy, Duration timeout) {
        return new Timed(strategy, timeout);
    }

    /**
     * Looks a strategy up.
     *
     * @param id the id of an installed strategy, or {@code auto}
     * @return the strategy
     * @throws IllegalArgumentException if the id is unknown
     */
    public Strategy get(String id) {
        Strategy strategy = id.equals(Auto.ID) ? auto : byId.get(id);
        if (strategy == null) {
            throw new IllegalArgumentException("unknown strategy '" + id + "'; the known ones are " + Auto.ID + ", "
                    + String.join(", ", byId.keySet()));
        }
        return strategy;
    }

    /** {@return the installed strategies in the order of their ids, without {@code auto}} */
    public List<Strategy> all() {
        return List.copyOf(byId.values());
    }
}
