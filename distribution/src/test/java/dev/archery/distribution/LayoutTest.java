package dev.archery.distribution;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Path;
import java.util.List;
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

    @Test
    void neitherStorageNorTheToolkitKnowsHowASearchIsRun() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.archery.internal.contest", "dev.archery.knapsack")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.archery.internal.run")
                .check(ALL);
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
        slices().matching("dev.archery.strategies.(*)")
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
        for (String module : List.of("judge", "benchmarks", "cli")) {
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
