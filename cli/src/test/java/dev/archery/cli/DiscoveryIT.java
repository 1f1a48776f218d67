package dev.archery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Archery;
import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Semaphore;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class DiscoveryIT {
    @TempDir
    Path folder;

    /** Outbids everyone, and is wrong as soon as Ryan has two arrows. */
    public static final class Boastful implements Strategy {
        @Override
        public String id() {
            return "boastful";
        }

        @Override
        public OptionalLong estimate(Contest contest) {
            return OptionalLong.of(1);
        }

        @Override
        public Outcome solve(Contest contest) {
            if (contest.arrows() < 2) {
                return Strategies.load().get("dp").solve(contest);
            }
            long[] shots = new long[contest.rings()];
            shots[shots.length - 1] = contest.arrows();
            return contest.score(shots);
        }
    }

    /** Takes only boards of one ring, and then never comes back. */
    public static final class Deaf implements Strategy {
        @Override
        public String id() {
            return "deaf";
        }

        @Override
        public Optional<String> refusal(Contest contest) {
            return contest.rings() == 1 ? Optional.empty() : Optional.of("too many rings");
        }

        @Override
        public Outcome solve(Contest contest) {
            new Semaphore(0).acquireUninterruptibly();
            throw new AssertionError();
        }
    }

    /** The toolkit answers easy problems for it. */
    public static final class Choosy implements KnapsackStrategy {
        @Override
        public String id() {
            return "choosy";
        }

        @Override
        public ItemSet pack(Knapsack items, Incumbent incumbent) {
            throw new GaveUpException(GaveUpException.Reason.REFUSED, "not mine");
        }
    }

    /** Puts every arrow on the first ring. */
    public static final class Guess implements Strategy {
        @Override
        public String id() {
            return "guess";
        }

        @Override
        public boolean isExact() {
            return false;
        }

        @Override
        public Outcome solve(Contest contest) {
            long[] shots = new long[contest.rings()];
            shots[0] = contest.arrows();
            return contest.score(shots);
        }
    }

    @Test
    void aHeuristicAnswersOnlyAsABestEffort() throws Exception {
        String plugIn = folder.resolve(classes(Guess.class, Guess.class)).toString();
        String contest = "1 1,0,0,0,0,0,0,0,0,0,0";

        Run.batch(contest, "--plugin", plugIn, "--strategy", "guess").failsWith(3, "is a heuristic");
        Run.batch(contest, "--plugin", plugIn, "--strategy", "guess", "--best-effort")
                .prints("[1,0,0,0,0,0,0,0,0,0,0] not proved: margin -10, bound -1");
    }

    @Tag("thorough")
    @Test
    void verifyDoesNotSucceedIfItComparedNothing() throws Exception {
        Run run = Run.of(
                "verify",
                "--plugin",
                folder.resolve(classes(Choosy.class, Choosy.class)).toString(),
                "--strategy",
                "choosy");

        assertThat(run.out()).containsPattern("choosy +NOT CHECKED");
        assertThat(run.status()).isEqualTo(3);
    }

    private static byte[] code(Class<?> type) throws IOException {
        try (InputStream code = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return code.readAllBytes();
        }
    }

    private String plugIn() throws IOException {
        Path jar = folder.resolve("plug in.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry(Boastful.class.getName().replace('.', '/') + ".class"));
            out.write(code(Boastful.class));
            out.putNextEntry(new JarEntry("META-INF/services/" + Strategy.class.getName()));
            out.write(Boastful.class.getName().getBytes(UTF_8));
        }
        return jar.toString();
    }

    private String classes(Class<?> name, Class<?> content) throws IOException {
        Path file = folder.resolve("classes/" + name.getName().replace('.', '/') + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, code(content));
        Path services = Files.createDirectories(folder.resolve("classes/META-INF/services"));
        Files.writeString(services.resolve(Strategy.class.getName()), name.getName());
        return "classes";
    }

    @Test
    void aTimeOutEndsAPlugInThatIgnoresItAndARefusalIsGivingUp() throws Exception {
        String plugIn = classes(Deaf.class, Deaf.class);
        Jvm jvm = new Jvm(folder);
        jvm.run(
                        "-jar",
                        Jvm.JAR,
                        "solve",
                        "1",
                        "--values",
                        "1",
                        "--plugin",
                        plugIn,
                        "--strategy",
                        "deaf",
                        "--timeout",
                        "0.01")
                .failsWith(3, "time limit");
        jvm.run("-jar", Jvm.JAR, "solve", "1,1", "--values", "1,2", "--plugin", plugIn, "--strategy", "deaf")
                .failsWith(3, "too many rings; try --strategy auto");
    }

    @Test
    void twoClassesOfOneNameAreAClash() throws Exception {
        new Jvm(folder)
                .run("-jar", Jvm.JAR, "verify", "--plugin", plugIn(), "--plugin", classes(Boastful.class, Deaf.class))
                .failsWith(2, "hold different classes named " + Boastful.class.getName());
    }

    private static String libraryJars() {
        return Stream.concat(
                        Stream.of(Archery.class),
                        Strategies.load().all().stream().map(Object::getClass))
                .map(type -> URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString()))
                .map(uri -> Path.of(uri).toString())
                .collect(Collectors.joining(File.pathSeparator));
    }

    @Test
    void theLibraryFindsItsStrategiesOnTheClassPathAndOnTheModulePath() throws Exception {
        Files.writeString(folder.resolve("App.java"), """
                import dev.archery.*;

                class App {
                    public static void main(String[] args) {
                        Strategies.load().all().forEach(strategy -> System.out.print(strategy.id() + " "));
                        System.out.print(Archery.solution(5, new int[] {2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0})[1]);
                        System.out.println(" " + Archery.class.getModule().getName());
                    }
                }
                """);
        Jvm jvm = new Jvm(folder);

        jvm.run("-cp", libraryJars(), "App.java").prints("bitmask dfs dp 2 null");
        jvm.run("-p", libraryJars(), "--add-modules", "dev.archery", "App.java").prints("bitmask dfs dp 2 dev.archery");
    }

    @Test
    void theShadedJarHasAllStrategiesAndNoJUnit() throws Exception {
        Run run = new Jvm(folder).run("-jar", Jvm.JAR, "strategies");

        assertThat(run.lines()).contains("auto", "bitmask", "dfs", "dp");
        assertThat(run.err()).isEmpty();
        assertThat(new Jvm(folder).run("-jar", Jvm.JAR, "--version").out()).matches("archery \\d.*\n");
        try (JarFile jar = new JarFile(Jvm.JAR)) {
            assertThat(jar.stream()).noneMatch(entry -> entry.getName().startsWith("org/junit"));
        }
    }

    @Test
    void aPlugInCanOutbidTheOthers() throws Exception {
        assertThat(new Jvm(folder)
                        .run("-jar", Jvm.JAR, "solve", "1", "--values", "1", "--format", "json", "--plugin", plugIn())
                        .out())
                .contains("\"strategy\":\"boastful\"");
    }

    @Test
    void verifyNamesTheWrongStrategyAndShowsASmallInput() throws Exception {
        Run run = new Jvm(folder).run("-jar", Jvm.JAR, "verify", "--plugin", plugIn(), "--strategy", "boastful");
        assertThat(run.out())
                .contains("boastful: WRONG")
                .contains("archery solve 2 2,0,0,0,0,0,0,0,0,0,0 --strategy boastful --plugin '" + plugIn() + "'")
                .doesNotContain("dfs");
        assertThat(run.err()).as("no progress bar without a terminal").isEmpty();
        assertThat(run.status()).isEqualTo(1);
    }

    @Tag("thorough")
    @Test
    void verifyGoesOnToTheNextStrategyAndSaysHowMuchItChecked() throws Exception {
        Run run = new Jvm(folder)
                .run("-jar", Jvm.JAR, "verify", "--plugin", plugIn(), "--strategy", "boastful", "--strategy", "dp");
        assertThat(run.out())
                .contains("boastful: WRONG")
                .containsPattern("dp +right +373,\\d+ +[\\d,]+ rings +2,\\d+ +[\\d,]+ items")
                .doesNotContain("ladder");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isEqualTo(1);
    }
}
