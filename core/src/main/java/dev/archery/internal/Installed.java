package dev.archery.internal;

import dev.archery.Strategies;
import dev.archery.Strategy;
import java.lang.ref.SoftReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The strategy for a caller who names none. */
public final class Installed {
    private record Loaded(@Nullable ClassLoader loader, Strategy auto) {}

    /** Loading takes far longer than a small problem. The reference is soft, so that the class loader can be collected. */
    private static volatile SoftReference<@Nullable Loaded> last = new SoftReference<>(null);

    private Installed() {}

    /** Returns {@code auto} over the strategies that the thread's context class loader sees. */
    public static Strategy auto() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        Loaded loaded = last.get();
        if (loaded == null || !Objects.equals(loaded.loader(), loader)) {
            loaded = new Loaded(loader, Strategies.load().get("auto"));
            last = new SoftReference<>(loaded);
        }
        return loaded.auto();
    }
}
