package dev.archery.judge.language;

import dev.archery.judge.text.UnusableException.CompileException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one Java file in memory, whatever its name. It runs none of the file's code. */
final class Javac {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s[^;\\n]*;");
    private static final int MOST_ERRORS_SHOWN = 5;

    private final Map<String, byte[]> classes = new LinkedHashMap<>();
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

    private Javac() {}

    /** Returns the class files by their binary names. */
    static Map<String, byte[]> compile(Build build, String tool) throws IOException {
        Source source = build.source;
        Javac javac = new Javac();
        if (!javac.succeedsOn(source.text())) {
            long line =
                    javac.errors().findFirst().map(Diagnostic::getLineNumber).orElse(0L);
            javac = new Javac();
            if (!javac.succeedsOn(withUsualImports(source.text()))) {
                throw new CompileException(source.name(), tool, javac.errors(source));
            }
            build.note("missing-import", line);
        }
        return javac.classes;
    }

    /** They go on a line that is there already, so that no line number changes. */
    private static String withUsualImports(String text) {
        Matcher declaration = PACKAGE.matcher(text);
        int at = declaration.find() ? declaration.end() : 0;
        return text.substring(0, at) + "import java.util.*; import java.util.stream.*;" + text.substring(at);
    }

    private boolean succeedsOn(String text) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            files.setLocation(StandardLocation.CLASS_PATH, List.of());
            List<String> options = List.of("-proc:none", "-g", "-nowarn");
            return compiler.getTask(
                            Writer.nullWriter(), new Memory(files), diagnostics, options, null, List.of(new Text(text)))
                    .call();
        }
    }

    private Stream<Diagnostic<? extends JavaFileObject>> errors() {
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR);
    }

    private String errors(Source source) {
        return errors().limit(MOST_ERRORS_SHOWN)
                .map(error ->
                        source.name() + ":" + error.getLineNumber() + ": error: " + error.getMessage(Locale.ROOT) + "\n"
                                + source.text()
                                        .lines()
                                        .skip(Math.max(0, error.getLineNumber() - 1))
                                        .findFirst()
                                        .orElse(""))
                .collect(Collectors.joining("\n"));
    }

    private static final class Text extends SimpleJavaFileObject {
        private final String text;

        Text(String text) {
            super(URI.create("memory:/Solution.java"), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A public class may have any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    private final class Memory extends ForwardingJavaFileManager<JavaFileManager> {
        Memory(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/Output.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
