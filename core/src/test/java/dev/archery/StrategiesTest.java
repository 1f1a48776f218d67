package dev.archery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.archery.knapsack.Packing;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class StrategiesTest {
    @TempDir
    Path folder;

    public static class Plain implements Strategy {
        @Override
        public String id() {
            return "plain";
        }

        @Override
        public Outcome solve(Contest contest) {
            return contest.score(new long[] {contest.arrows()});
        }
    }

    public static class Twin extends Plain {}

    public static class Blank extends Plain {
        @Override
        public String id() {
            return " ";
        }
    }

    public static class Impostor extends Plain {
        @Override
        public String id() {
            return "auto";
        }
    }

    public static class Failing extends Plain {
        public Failing() {
            throw new UnsupportedOperationException("no licence");
        }
    }

    public static class Counted extends Plain {
        static final AtomicInteger MADE = new AtomicInteger();

        public Counted() {
            MADE.incrementAndGet();
        }

        @Override
        public OptionalLong estimate(Contest contest) {
            return OptionalLong.of(1);
        }
    }

    private URLClassLoader loaderOf(String... providers) throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.write(services.resolve(Strategy.class.getName()), List.of(providers));
        return new URLClassLoader(new URL[] {folder.toUri().toURL()});
    }

    @Test
    void packingLoadsTheStrategiesOnceForEachContextClassLoader() throws IOException {
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        for (int loaders = 1; loaders <= 2; loaders++) {
            try (URLClassLoader loader = loaderOf(Counted.class.getName())) {
                Thread.currentThread().setContextClassLoader(loader);
                Packing.best(new long[0], new long[0], 1);
                Packing.best(new long[0], new long[0], 2);
            } finally {
                Thread.currentThread().setContextClassLoader(usual);
            }
            assertThat(Counted.MADE).hasValue(loaders);
        }
    }

    private Strategies load(String... providers) throws IOException {
        try (URLClassLoader loader = loaderOf(providers)) {
            return Strategies.load(loader);
        }
    }

    private void failsToLoad(String cause, String... providers) {
        assertThatIllegalStateException().isThrownBy(() -> load(providers)).withMessageContaining(cause);
    }

    @Test
    void findsAProviderWithOnlyTheTwoRequiredMethods() throws IOException {
        Strategies strategies = load(Plain.class.getName());

        assertThat(strategies.all()).containsExactly(strategies.get("plain"));
        assertThat(strategies.get("auto").id()).isEqualTo("auto");
    }

    @Test
    void anUnknownIdListsTheKnownOnes() throws IOException {
        Strategies strategies = load(Plain.class.getName());

        assertThatIllegalArgumentException()
                .isThrownBy(() -> strategies.get("magic"))
                .withMessage("unknown strategy 'magic'; the known ones are auto, plain");
    }

    @Test
    void aBadProviderIsNamed() {
        failsToLoad("Blank has a blank id", Blank.class.getName());
        failsToLoad("Impostor has the reserved id", Impostor.class.getName());
        failsToLoad("'plain' in " + Plain.class.getName() + " and", Plain.class.getName(), Twin.class.getName());
        failsToLoad("com.example.Missing", "com.example.Missing");
        failsToLoad("no licence", Failing.class.getName());
    }

    @Test
    void withoutAStrategyEveryCallSaysSo() {
        failsToLoad("no strategy is installed");
        for (int call = 0; call < 2; call++) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> Archery.solution(1, new int[] {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}))
                    .withMessageContaining("no strategy is installed");
        }
    }
}
