package dev.archery.judge.driver;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Calls a Java or Kotlin solution on each of its inputs. The protocol is described in {@code DriverRunner}. */
public final class JavaDriver {
    private static final int RINGS = 11;
    private static final long STACK_BYTES = 16L << 20;

    private final byte[] cases = Files.readAllBytes(Path.of(setting("CASES")));
    private final OutputStream replies = new FileOutputStream(setting("REPLIES"), true);
    private final int first = Integer.parseInt(setting("FIRST"));

    private final Map<String, byte[]> classFiles;

    private final ClassLoader library;

    private JavaDriver(Path jar) throws IOException {
        library = new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
        classFiles = LoadedSolution.read(jar);
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        JavaDriver driver = new JavaDriver(Path.of(setting("JAR")));
        Thread thread = new Thread(null, driver::run, "solution", STACK_BYTES);
        thread.start();
        thread.join();
        // Threads that the solution started must not keep the process alive.
        Runtime.getRuntime().halt(0);
    }

    private static String setting(String name) {
        return Objects.requireNonNull(System.getenv("ARCHERY_" + name), name);
    }

    private void run() {
        boolean alone = cases.length == RINGS;
        OutputStream printed = alone ? new FileOutputStream(FileDescriptor.out) : OutputStream.nullOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        try {
            serve(alone);
        } catch (NoSuchMethodException e) {
            say("missing int[] solution(int n, int[] info)");
        } catch (ReflectiveOperationException | Error e) {
            say(describe(e));
        }
    }

    private void serve(boolean alone) throws ReflectiveOperationException {
        LoadedSolution solution = new LoadedSolution(classFiles, library);
        solution.initialize();
        StaticState state = alone ? null : StaticState.of(solution);
        say("ready");
        for (long index = first; index < cases.length / RINGS; index++) {
            say(call(solution, (int) index));
            if (!alone && (state == null || !state.restore())) {
                state = null;
                solution = solution.copy();
            }
        }
    }

    private String call(LoadedSolution solution, int index) {
        int[] info = new int[RINGS];
        int n = 0;
        for (int ring = 0; ring < RINGS; ring++) {
            info[ring] = cases[index * RINGS + ring];
            n += info[ring];
        }
        try {
            long start = System.nanoTime();
            Object answer = solution.call(n, info);
            return describeAnswer(answer, (System.nanoTime() - start) / 1_000);
        } catch (ReflectiveOperationException | Error e) {
            return describe(e);
        }
    }

    private static String describeAnswer(@Nullable Object answer, long micros) {
        Object array = answer instanceof List<?> list ? list.toArray() : answer;
        if (array == null || !array.getClass().isArray()) {
            return "other " + (array == null ? "null" : array.getClass().getSimpleName());
        }
        StringJoiner line = new StringJoiner(",", "list " + micros + " ", "");
        for (int i = 0; i < Math.min(Array.getLength(array), 1_000); i++) {
            Object count = array instanceof int[] ints ? (Object) ints[i] : Array.get(array, i);
            if (!(count instanceof Integer || count instanceof Long || count instanceof Short)) {
                return "holds " + (count == null ? "null" : count.getClass().getSimpleName());
            }
            line.add(count.toString());
        }
        return line.toString();
    }

    private String describe(Throwable failure) {
        Throwable thrown = failure;
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
                && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        int line = 0;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (line <= 0 && classFiles.containsKey(frame.getClassName())) {
                line = frame.getLineNumber();
            }
        }
        String message = thrown.toString().replaceAll("\\s+", " ");
        return "threw " + line + " " + message.substring(0, Math.min(message.length(), 300));
    }

    private void say(String line) {
        try {
            replies.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            Runtime.getRuntime().halt(1);
        }
    }
}
