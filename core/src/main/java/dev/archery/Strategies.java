package dev.archery;

import dev.archery.internal.run.Auto;
import dev.archery.internal.run.Timed;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An immutable set of strategies, looked up by id. The id {@code auto} picks among them for each contest. */
public final class Strategies {
    private final SortedMap<String, Strategy> byId = new TreeMap<>();
    private final Strategy auto;

    private Strategies(ServiceLoader<Strategy> providers) {
        Map<String, String> classNames = new HashMap<>();
        try {
            for (Strategy strategy : providers) {
                add(strategy, classNames);
            }
        } catch (ServiceConfigurationError | LinkageError e) {
            String cause = e.getCause() == null ? "" : " (" + e.getCause() + ")";
            throw new IllegalStateException("a strategy cannot be loaded: " + e.getMessage() + cause, e);
        }
        if (byId.isEmpty()) {
            throw new IllegalStateException(
                    "no strategy is installed: put an archery-strategies jar on the class path or the module path");
        }
        auto = new Auto(all());
    }

    /**
     * {@return the installed strategies} They are those that the thread's context class loader finds. If it finds none,
     * or does not see this copy of Archery, they are those of the loader that loaded Archery.
     *
     * @throws IllegalStateException if there is none, one cannot be loaded, or an id is blank or taken
     */
    public static Strategies load() {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        ServiceLoader<Strategy> providers = ServiceLoader.load(Strategy.class, context);
        return seesArchery(context) && hasAny(providers)
                ? new Strategies(providers)
                : load(Strategy.class.getClassLoader());
    }

    /** A shared pool's threads have the system loader, which sees nothing inside an application's own. */
    private static boolean seesArchery(@Nullable ClassLoader loader) {
        try {
            ClassLoader searched = loader == null ? ClassLoader.getSystemClassLoader() : loader;
            return Class.forName(Strategy.class.getName(), false, searched) == Strategy.class;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    private static boolean hasAny(ServiceLoader<Strategy> providers) {
        try {
            return providers.iterator().hasNext();
        } catch (ServiceConfigurationError | LinkageError e) {
            // A broken provider is one too. Loading it again reports the cause.
            providers.reload();
            return true;
        }
    }

    /**
     * {@return the strategies that a class loader can see}
     *
     * @throws IllegalStateException if there is none, one cannot be loaded, or an id is blank or taken
     */
    public static Strategies load(ClassLoader loader) {
        return new Strategies(ServiceLoader.load(Strategy.class, loader));
    }

    private void add(Strategy strategy, Map<String, String> classNames) {
        String name = strategy.getClass().getName();
        String id;
        try {
            id = strategy.id();
        } catch (RuntimeException | LinkageError e) {
            throw new IllegalStateException("strategy " + name + " cannot give its id: " + e, e);
        }
        if (id == null || id.isBlank()) {
            throw new IllegalStateException("strategy " + name + " has a blank id");
        } else if (id.equals(Auto.ID)) {
            throw new IllegalStateException("strategy " + name + " has the reserved id 'auto'");
        }
        String rival = classNames.put(id, name);
        if (rival != null) {
            throw new IllegalStateException("duplicate strategy id '" + id + "' in " + rival + " and " + name);
        }
        byId.put(id, Timed.unlessExact(strategy));
    }

    /**
     * Wraps a strategy so that each call has a deadline.
     *
     * <p>When the time is up, the call ends with a {@link GaveUpException}. The limit is enforced as in {@link
     * Strategy#attempt}, so the caller's thread is never interrupted.
     *
     * @throws IllegalArgumentException unless the timeout is positive
     */
    public static Strategy withTimeout(Strategy strategy, Duration timeout) {
        return new Timed(strategy, timeout);
    }

    /**
     * {@return the strategy with an id}
     *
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
