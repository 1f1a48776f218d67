package dev.archery.cli.shared;

import dev.archery.Strategy;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds what a class loader would skip silently: a missing or broken plug-in, and a hidden class. */
public final class PluginContents {
    private static final String SERVICES = "META-INF/services/";

    private record Origin(Path plugin, int hash) {}

    private final Map<String, Origin> classes = new HashMap<>();

    public void add(Path plugin) {
        if (!Files.exists(plugin)) {
            throw Failure.usage("there is no plug-in file " + plugin);
        }
        try {
            if (Files.isDirectory(plugin)) {
                add(plugin, plugin);
            } else {
                try (FileSystem jar = FileSystems.newFileSystem(plugin)) {
                    add(plugin, jar.getPath("/"));
                }
            }
        } catch (IOException | ProviderNotFoundException e) {
            throw Failure.usage("the plug-in " + plugin + " is not a jar or a folder of classes");
        }
    }

    private void add(Path plugin, Path root) throws IOException {
        List<String> names;
        try (Stream<Path> files = Files.walk(root)) {
            names = files.map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
        if (names.stream().noneMatch(name -> name.startsWith(SERVICES + "dev.archery."))) {
            throw Failure.usage(plugin + " provides no strategy: it lacks " + SERVICES + Strategy.class.getName());
        }
        for (String name : names) {
            // Copies of Archery's own classes, as in a shaded jar, give way to ours in any case.
            if (name.endsWith(".class")
                    && !name.endsWith("-info.class")
                    && !name.startsWith("META-INF/")
                    && Plugins.class.getResource("/" + name) == null) {
                Origin origin = new Origin(plugin, Arrays.hashCode(Files.readAllBytes(root.resolve(name))));
                Origin earlier = classes.putIfAbsent(name, origin);
                if (earlier != null && earlier.hash() != origin.hash()) {
                    throw Failure.usage(earlier.plugin() + " and " + plugin + " hold different classes named "
                            + name.replace(".class", "").replace('/', '.')
                            + ", and only the first would be used; rename one, or give the plug-ins one at a time");
                }
            }
        }
    }
}
