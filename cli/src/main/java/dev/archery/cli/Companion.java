package dev.archery.cli;

import dev.archery.cli.shared.Failure;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A file that another module builds. It lies beside this jar in a distribution, and in that module's folder in a checkout. */
record Companion(String name, String module) {
    Path find() throws IOException {
        Path own;
        try {
            own = Path.of(Companion.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toRealPath();
        } catch (URISyntaxException e) {
            throw new IOException("Archery cannot find its own jar", e);
        }
        return Stream.of(name, "../../" + module + "/target/" + name)
                .map(place -> own.resolveSibling(place).normalize())
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> Failure.usage("this needs " + name + " beside " + own
                        + "; copy it there from a release's archive, or run this command through './archery' in a"
                        + " clone of the repository, which builds it"));
    }
}
