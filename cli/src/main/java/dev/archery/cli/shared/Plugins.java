package dev.archery.cli.shared;

import dev.archery.Strategies;
import dev.archery.cli.output.Shell;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The option {@code --plugin}. */
public final class Plugins {
    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            description = "Load the strategies in a jar or a folder of classes. May be repeated.")
    public List<Path> paths = new ArrayList<>();

    public Strategies load() throws IOException {
        if (paths.isEmpty()) {
            return Strategies.load();
        }
        URL[] urls = new URL[paths.size()];
        PluginContents contents = new PluginContents();
        for (int i = 0; i < urls.length; i++) {
            contents.add(paths.get(i));
            urls[i] = paths.get(i).toUri().toURL();
        }
        // Never closed: the strategies go on loading their classes for as long as the command runs.
        return Strategies.load(new URLClassLoader(urls, Plugins.class.getClassLoader()));
    }

    /** Returns the options again, to be pasted at the end of a command. */
    public String asOptions() {
        return paths.stream()
                .map(path -> " --plugin " + Shell.quote(path.toString()))
                .collect(Collectors.joining());
    }
}
