package dev.archery.judge.driver;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** A fresh copy of a solution's classes, and its {@code solution} method wherever that is. */
final class LoadedSolution extends ClassLoader {
    private final Map<String, byte[]> classFiles;
    private final List<Class<?>> classes = new ArrayList<>();
    private final Method method;

    /** From the outermost class inward, since an inner class needs an instance of the one around it. */
    private final List<Constructor<?>> constructors = new ArrayList<>();

    LoadedSolution(Map<String, byte[]> classFiles) throws ReflectiveOperationException {
        super(ClassLoader.getPlatformClassLoader());
        this.classFiles = classFiles;
        for (String name : classFiles.keySet()) {
            classes.add(loadClass(name));
        }
        method = classes.stream()
                .sorted(Comparator.comparing(type -> !type.getSimpleName().equals("Solution")))
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(LoadedSolution::isSolution)
                .findFirst()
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
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(jar))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                classFiles.put(entry.getName(), zip.readAllBytes());
            }
        }
        return classFiles;
    }

    private static boolean isSolution(Method method) {
        Class<?>[] parameters = method.getParameterTypes();
        return method.getName().equals("solution")
                && !Modifier.isAbstract(method.getModifiers())
                && parameters.length == 2
                && List.of(int.class, long.class, Integer.class).contains(parameters[0])
                && parameters[1] == int[].class;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classFiles.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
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
