package dev.archery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.knapsack.Packing;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Archery and a strategy are inside an application's own loader, as in a Spring Boot jar or a web archive. */
class NestedLoadersTest {
    @TempDir
    Path folder;

    private URLClassLoader application;

    public static class Bundled extends StrategiesTest.Plain {
        static final AtomicInteger MADE = new AtomicInteger();

        public Bundled() {
            MADE.incrementAndGet();
        }

        @Override
        public OptionalLong estimate(Contest contest) {
            return OptionalLong.of(1);
        }
    }

    public static class Added extends StrategiesTest.Plain {
        @Override
        public String id() {
            return "added";
        }
    }

    public static class Listing implements Supplier<String> {
        @Override
        public String get() {
            return Strategies.load().all().stream()
                    .map(Strategy::id)
                    .sorted()
                    .toList()
                    .toString();
        }
    }

    /** Packs, and returns how often the strategy has been loaded. */
    public static class Packs implements Supplier<Integer> {
        @Override
        public Integer get() {
            Packing.best(new long[0], new long[0], 1);
            return Bundled.MADE.get();
        }
    }

    private URL services(Class<?> provider) throws IOException {
        Path root = folder.resolve(provider.getSimpleName());
        Path services = Files.createDirectories(root.resolve("META-INF/services"));
        Files.writeString(services.resolve(Strategy.class.getName()), provider.getName());
        return root.toUri().toURL();
    }

    private static URL codeOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }

    @BeforeEach
    void openTheApplication() throws IOException {
        URL[] contents = {codeOf(Strategy.class), codeOf(Bundled.class), services(Bundled.class)};
        application = new URLClassLoader(contents, ClassLoader.getPlatformClassLoader());
    }

    @AfterEach
    void closeTheApplication() throws IOException {
        application.close();
    }

    private Object run(Class<? extends Supplier<?>> code, ClassLoader context) throws ReflectiveOperationException {
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(context);
        try {
            return ((Supplier<?>) application
                            .loadClass(code.getName())
                            .getConstructor()
                            .newInstance())
                    .get();
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    @Test
    void aThreadWhoseLoaderDoesNotSeeArcheryFindsTheApplicationsStrategies() throws Exception {
        assertThat(run(Listing.class, ClassLoader.getPlatformClassLoader())).isEqualTo("[plain]");
        assertThat(run(Listing.class, null)).isEqualTo("[plain]");
    }

    @Test
    void soDoesOneWhoseLoaderHasAnotherCopyOfArchery() throws Exception {
        try (URLClassLoader other = new URLClassLoader(new URL[] {services(Added.class)})) {
            assertThat(run(Listing.class, other)).isEqualTo("[plain]");
        }
    }

    @Test
    void aLoaderInsideTheApplicationAddsItsOwn() throws Exception {
        try (URLClassLoader plugIns = new URLClassLoader(new URL[] {services(Added.class)}, application)) {
            assertThat(run(Listing.class, plugIns)).isEqualTo("[added, plain]");
        }
    }

    @Test
    void threadsThatTakeTurnsLoadOnceEach() throws Exception {
        for (int turn = 0; turn < 3; turn++) {
            run(Packs.class, application);
            assertThat(run(Packs.class, ClassLoader.getPlatformClassLoader())).isEqualTo(2);
        }
    }
}
