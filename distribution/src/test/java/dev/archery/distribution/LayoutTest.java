package dev.archery.distribution;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules of the layout that CONTRIBUTING.md describes. */
class LayoutTest {
    private static final String[] CORE = {"dev.archery", "dev.archery.knapsack", "dev.archery.internal.."};

    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("jmh_generated"))
            .importPaths(Stream.of(
                            "core",
                            "strategies-dfs",
                            "strategies-bitmask",
                            "strategies-dp",
                            "testkit",
                            "judge",
                            "benchmarks",
                            "cli")
                    .map(module -> Path.of("..", module, "target", "classes"))
                    .toList());

    @Test
    void onlyCoreUsesItsInternals() {
        noClasses()
                .that()
                .resideOutsideOfPackages(CORE)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.archery.internal..")
                .check(ALL);
    }

    /** Each package of core may use those before it. */
    private static final List<String> LAYERS = Stream.of(
                    "",
                    ".internal",
                    ".internal.contest",
                    ".knapsack",
                    ".internal.run",
                    ".internal.rank",
                    ".internal.rules")
            .map(name -> "dev.archery" + name)
            .toList();

    /** Callers start at these, so they are a last layer, whichever package they are in. Nothing else may use them. */
    private static final List<String> ENTRY_POINTS =
            List.of("Archery", "Installed", "Packer", "Packing", "Ranking", "RuleSearch", "Strategies");

    /** The classes that use a later layer, and so close a cycle. The permits of a sealed type are not seen. */
    private static final List<String> AGAINST_THE_LAYERS = List.of(
            // The sealed type makes its own kinds.
            "Contest -> dev.archery.internal.contest",
            // The sealed Puzzle is implemented here.
            "PuzzleContest -> dev.archery.knapsack",
            // Their default methods.
            "Strategy -> dev.archery.internal.run",
            "KnapsackStrategy -> dev.archery.internal.run");

    private static String topLevelName(JavaClass type) {
        return type.getName().replaceAll(".*\\.|\\$.*", "");
    }

    private static int layer(JavaClass type) {
        int layer = LAYERS.indexOf(type.getPackageName());
        return layer >= 0 && ENTRY_POINTS.contains(topLevelName(type)) ? LAYERS.size() : layer;
    }

    @Test
    void coreHasNoCycleButThoseThatAreNamed() {
        List<String> found = ALL.stream()
                .filter(type -> layer(type) >= 0)
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> layer(use.getTargetClass()) > layer(use.getOriginClass()))
                .map(use -> topLevelName(use.getOriginClass()) + " -> "
                        + use.getTargetClass().getPackageName())
                .distinct()
                .toList();

        assertThat(found).containsExactlyInAnyOrderElementsOf(AGAINST_THE_LAYERS);
    }

    @Test
    void nothingForcesACollection() {
        noClasses()
                .should()
                .callMethod(System.class, "gc")
                .orShould()
                .callMethod(Runtime.class, "gc")
                .check(ALL);
    }

    @Test
    void eachPackageOfDpShowsTheOthersAtMostTwoClasses() {
        assertThat(ALL.stream()
                        .filter(type -> type.getPackageName().startsWith("dev.archery.strategies.dp."))
                        .filter(type ->
                                type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .collect(Collectors.groupingBy(JavaClass::getPackageName)))
                .hasSize(5)
                .allSatisfy((name, types) -> assertThat(types).hasSizeBetween(1, 2));
    }

    @Test
    void coreAndTheStrategiesNeedNoLibraryAndNoOtherModule() {
        classes()
                .that()
                .resideInAnyPackage(CORE)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.archery", "dev.archery.knapsack", "dev.archery.internal..", "java..", "org.jspecify..")
                .check(ALL);
        classes()
                .that()
                .resideInAPackage("dev.archery.strategies..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.archery", "dev.archery.knapsack", "dev.archery.strategies..", "java..", "org.jspecify..")
                .check(ALL);
    }

    @Test
    void nothingKnowsAStrategyByNameNotEvenAnother() {
        slices().matching("dev.archery.strategies.(*)..")
                .should()
                .notDependOnEachOther()
                .check(ALL);
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.archery.strategies..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.archery.strategies..")
                .check(ALL);
    }

    @Test
    void theTestkitSharesNothingWithWhatItTests() {
        noClasses()
                .that()
                .resideInAPackage("dev.archery.testkit")
                .and()
                // They use Packer and Packing as any user does.
                .haveNameNotMatching(".*\\.(Packing.*|Items)")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.archery.knapsack")
                .check(ALL);
    }

    @Test
    void theVerdictUsesNoProcessFileThreadOrClock() {
        noClasses()
                .that()
                .haveNameMatching("dev.archery.judge.(cases|hints|report|text|verdict)\\..*")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev.archery.judge.(driver|language|run|source)\\..*|java.io.File.*"
                        + "|java.(nio.file|time|util.concurrent)\\..*|java.lang.(Process.*|Runtime|System|Thread)")
                .check(ALL);
    }

    @Test
    void withinAModulePackagesDependOneWay() {
        for (String module : List.of("judge", "benchmarks", "cli", "strategies.dp")) {
            slices().matching("dev.archery." + module + ".(*)..")
                    .should()
                    .beFreeOfCycles()
                    .check(ALL);
            noClasses()
                    .that()
                    .resideInAPackage("dev.archery." + module + ".*")
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage("dev.archery." + module)
                    .check(ALL);
        }
    }
}
