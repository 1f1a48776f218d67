package dev.archery.judge.driver;

import java.io.Closeable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A record of all that a solution's static fields reach, which can be put back in place. That is a thousand times
 * cheaper than loading its classes again, and it covers state inside a {@code static final} list or array.
 */
final class StaticState {
    private static final Set<Class<?>> IMMUTABLE = Set.of(
            String.class,
            Integer.class,
            Long.class,
            Short.class,
            Byte.class,
            Character.class,
            Boolean.class,
            Double.class,
            Float.class,
            Class.class);

    private record SavedField(
            @Nullable Object owner, Field field, @Nullable Object value) {}

    private record SavedArray(Object array, Object copy, int length) {}

    private final List<SavedField> fields = new ArrayList<>();
    private final List<SavedArray> arrays = new ArrayList<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Object> pending = new ArrayDeque<>();

    private final LazyClasses lazy;

    private StaticState(LazyClasses lazy) {
        this.lazy = lazy;
    }

    /** Records the state of a solution that has not been called, or returns null if it is out of reach or too large. */
    static @Nullable StaticState of(LoadedSolution solution) {
        try {
            StaticState state = new StaticState(new LazyClasses(solution));
            for (Class<?> type : solution.classes()) {
                if (state.lazy.isInitialized(type)) {
                    state.saveFields(type, null);
                }
            }
            while (!state.pending.isEmpty()) {
                Object next = state.pending.remove();
                if (next instanceof ThreadLocal<?> || next instanceof Thread || next instanceof ClassLoader) {
                    return null;
                }
                state.save(next);
            }
            return state;
        } catch (ReflectiveOperationException | InaccessibleObjectException | LinkageError | OutOfMemoryError e) {
            return null;
        }
    }

    private void save(Object object) throws IllegalAccessException {
        if (object.getClass().isArray()) {
            int length = Array.getLength(object);
            Object copy = Array.newInstance(object.getClass().getComponentType(), length);
            System.arraycopy(object, 0, copy, 0, length);
            arrays.add(new SavedArray(object, copy, length));
            if (object instanceof Object[] elements) {
                for (Object element : elements) {
                    reach(element);
                }
            }
        } else {
            for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
                saveFields(type, object);
            }
        }
    }

    /** Saves the static fields if there is no owner, and otherwise the owner's. */
    private void saveFields(Class<?> type, @Nullable Object owner) throws IllegalAccessException {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == (owner == null)) {
                field.setAccessible(true);
                Object value = field.get(owner);
                if (!Modifier.isFinal(field.getModifiers())) {
                    fields.add(new SavedField(owner, field, value));
                }
                reach(value);
            }
        }
    }

    /** Readers and writers are left alone: they are there for a {@code main}, and what they carry is never judged. */
    private void reach(@Nullable Object value) {
        if (value != null
                && !IMMUTABLE.contains(value.getClass())
                && !(value instanceof Closeable)
                && seen.add(value)) {
            pending.add(value);
        }
    }

    /** Returns false if that was not enough, since a class cannot be made uninitialized again. */
    boolean restore() throws ReflectiveOperationException {
        for (SavedField saved : fields) {
            saved.field().set(saved.owner(), saved.value());
        }
        for (SavedArray saved : arrays) {
            System.arraycopy(saved.copy(), 0, saved.array(), 0, saved.length());
        }
        return lazy.areUntouched();
    }
}
