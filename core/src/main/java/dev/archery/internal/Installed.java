package dev.archery.internal;

import dev.archery.Strategies;
import dev.archery.Strategy;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The strategy for a caller who names none. */
public final class Installed {
    private record Loaded(@Nullable ClassLoader loader, Strategy auto) {}

    /**
     * Loading takes far longer than a small problem, and a parallel stream alternates between two loaders. The references
     * are soft, so that a loader can be collected.
     */
    private static final Map<@Nullable ClassLoader, SoftReference<@Nullable Loaded>> BY_LOADER = new WeakHashMap<>();

    /** Spares most calls the map's lock. */
    private static volatile SoftReference<@Nullable Loaded> last = new SoftReference<>(null);

    private Installed() {}

    /** Returns {@code auto} over the strategies that {@link Strategies#load()} finds on this thread. */
    public static Strategy auto() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        Loaded loaded = last.get();
        return (loaded != null && Objects.equals(loaded.loader(), loader) ? loaded : lookUp(loader)).auto();
    }

    private static Loaded lookUp(@Nullable ClassLoader loader) {
        SoftReference<@Nullable Loaded> known;
        synchronized (BY_LOADER) {
            known = BY_LOADER.get(loader);
        }
        Loaded loaded = known == null ? null : known.get();
        if (known == null || loaded == null) {
            // A plug-in's constructor runs here, so the lock is not held.
            loaded = new Loaded(loader, Strategies.load().get("auto"));
            known = new SoftReference<>(loaded);
            synchronized (BY_LOADER) {
                BY_LOADER.put(loader, known);
            }
        }
        last = known;
        return loaded;
    }
}
