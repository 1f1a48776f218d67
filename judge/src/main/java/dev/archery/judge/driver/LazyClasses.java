package dev.archery.judge.driver;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The classes of a solution that must be left to initialize on first use, as they would in a new process. Their
 * initializers reach into other classes, and so may see what a call has done to those.
 */
final class LazyClasses {
    private final Object unsafe;
    private final Method isUninitialized;
    private final List<Class<?>> lazy = new ArrayList<>();

    /** Initializes all the others, for which the moment makes no difference. */
    LazyClasses(LoadedSolution solution) throws ReflectiveOperationException {
        // No public method says whether a class has been initialized.
        Class<?> type = Class.forName("jdk.internal.misc.Unsafe");
        unsafe = type.getMethod("getUnsafe").invoke(null);
        isUninitialized = type.getMethod("shouldBeInitialized", Class.class);
        for (Class<?> own : solution.classes()) {
            if (isInitialized(own) || isSelfContained(own.getName(), solution.copy())) {
                Class.forName(own.getName(), true, solution);
            } else {
                lazy.add(own);
            }
        }
    }

    /** Initializes the class in a fresh copy, where touching another's static fields would initialize that one too. */
    private boolean isSelfContained(String name, LoadedSolution copy) throws ReflectiveOperationException {
        Class<?> type;
        try {
            type = Class.forName(name, true, copy);
        } catch (Error e) {
            return false;
        }
        for (Class<?> other : copy.classes()) {
            boolean hasState =
                    Arrays.stream(other.getDeclaredFields()).anyMatch(field -> Modifier.isStatic(field.getModifiers()));
            // The compiler's table for a switch reads only the order of an enum's constants.
            boolean isSwitchedOn = type.isSynthetic() && other.isEnum();
            if (!other.equals(type) && hasState && !isSwitchedOn && isInitialized(other)) {
                return false;
            }
        }
        return true;
    }

    boolean isInitialized(Class<?> type) throws ReflectiveOperationException {
        return !(Boolean) isUninitialized.invoke(unsafe, type);
    }

    boolean areUntouched() throws ReflectiveOperationException {
        for (Class<?> type : lazy) {
            if (isInitialized(type)) {
                return false;
            }
        }
        return true;
    }
}
