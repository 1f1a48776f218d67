package dev.archery.judge.driver;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A fresh copy of a solution's classes, and its {@code solution} method wherever that is. */
final class LoadedSolution extends ClassLoader {
    /** Kotlin's library is in the same jar. It holds no state of the solution's, and is loaded only once. */
    private static final String LIBRARY = "kotlin.";

    private final Map<String, byte[]> classFiles;
    private final ClassLoader library;
    private static final List<Class<?>> FIRST_PARAMETERS = List.of(int.class, long.class, Integer.class);

    private final List<Class<?>> classes = new ArrayList<>();
    private final Method method;

    /** From the outermost class inward, since an inner class needs an instance of the one around it. */
    private final List<Constructor<?>> constructors = new ArrayList<>();

    LoadedSolution(Map<String, byte[]> classFiles, ClassLoader library) throws ReflectiveOperationException {
        super(ClassLoader.getPlatformClassLoader());
        this.classFiles = classFiles;
        this.library = library;
        for (String name : classFiles.keySet()) {
            classes.add(loadClass(name));
        }
        method = classes.stream()
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(LoadedSolution::isSolution)
                // The one that the site would call comes first.
                .min(Comparator.comparing((Method found) ->
                                !found.getDeclaringClass().getSimpleName().equals("Solution"))
                        .thenComparing(found -> FIRST_PARAMETERS.indexOf(found.getParameterTypes()[0])))
                .orElseThrow(NoSuchMethodException::new);
        method.setAccessible(true);
        Class<?> type = Modifier.isStatic(method.getModifiers()) ? null : method.getDeclaringClass();
        while (type != null) {
            Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
            constructors.add(0, outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer));
            constructors.get(0).setAccessible(true);
            type = outer;
        }
    }

    static Map<String, byte[]> read(Path jar) throws IOException {
        Map<String, byte[]> classFiles = new LinkedHashMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName().replace('/', '.');
                if (name.endsWith(".class")
                        && !name.startsWith(LIBRARY)
                        && !name.startsWith("META-INF.")
                        && !name.startsWith("_COROUTINE.")) {
                    classFiles.put(
                            name.substring(0, name.lastIndexOf('.')),
                            zip.getInputStream(entry).readAllBytes());
                }
            }
        }
        return classFiles;
    }

    private static boolean isSolution(Method method) {
        Class<?>[] parameters = method.getParameterTypes();
        return method.getName().equals("solution")
                && !Modifier.isAbstract(method.getModifiers())
                && parameters.length == 2
                && FIRST_PARAMETERS.contains(parameters[0])
                && parameters[1] == int[].class;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classFiles.get(name);
        if (bytes == null) {
            return library.loadClass(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** Loads the same classes again, and initializes none. */
    LoadedSolution copy() throws ReflectiveOperationException {
        return new LoadedSolution(classFiles, library);
    }

    List<Class<?>> classes() {
        return classes;
    }

    /** Runs the static initializers now, so that they count as start-up. */
    void initialize() throws ClassNotFoundException {
        Class.forName(method.getDeclaringClass().getName(), true, this);
    }

    @Nullable
    Object call(int n, int[] info) throws ReflectiveOperationException {
        Object instance = null;
        for (Constructor<?> constructor : constructors) {
            instance = instance == null ? constructor.newInstance() : constructor.newInstance(instance);
        }
        return method.invoke(instance, n, info);
    }
}
