package dev.archery.cli;

import dev.archery.Strategies;
import dev.archery.Strategy;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import picocli.CommandLine.Option;

/** The option {@code --plugin}. */
final class Plugins {
    private static final String SERVICES = "META-INF/services/";

    @Option(names = "--plugin", paramLabel = "JAR", description = "Load the strategies in a jar. May be repeated.")
    List<Path> jars = new ArrayList<>();

    Strategies load() throws IOException {
        if (jars.isEmpty()) {
            return Strategies.load();
        }
        URL[] urls = new URL[jars.size()];
        for (int i = 0; i < urls.length; i++) {
            requireAProvider(jars.get(i));
            urls[i] = jars.get(i).toUri().toURL();
        }
        // Never closed: the strategies go on loading their classes for as long as the command runs.
        return Strategies.load(new URLClassLoader(urls, Plugins.class.getClassLoader()));
    }

    /** A class loader passes over a missing or broken jar without a word. */
    private static void requireAProvider(Path path) {
        if (!Files.isRegularFile(path)) {
            throw Failure.usage("there is no plug-in file " + path);
        }
        try (JarFile jar = new JarFile(path.toFile())) {
            if (jar.stream().noneMatch(entry -> entry.getName().startsWith(SERVICES + "dev.archery."))) {
                throw Failure.usage(path + " provides no strategy: it lacks " + SERVICES + Strategy.class.getName());
            }
        } catch (IOException e) {
            throw Failure.usage("the plug-in " + path + " is not a jar: " + e.getMessage());
        }
    }
}
