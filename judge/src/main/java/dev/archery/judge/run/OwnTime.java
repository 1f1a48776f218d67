package dev.archery.judge.run;

/**
 * The time that is a solution's own: what it computes, and what it sleeps, but not what it waits for a core.
 *
 * <p>No system tells the last two apart in the same way, but most tell the processor time. A process that is kept from
 * its core still gets a share of it. One that gets next to none is asleep, and is charged the time on the wall.
 * So is every process on macOS, where the JDK does not know a child's processor time.
 */
final class OwnTime {
    /** A process with less than this share of a core is asleep. */
    private static final double AWAKE = 0.02;

    private final long windowNanos;
    private long own;
    private long waited;
    private long wall;
    private long computed;

    /** The window must be long enough that a process gets a turn in it on a loaded machine. */
    OwnTime(long windowNanos) {
        this.windowNanos = windowNanos;
    }

    /** Takes the time on the wall and on the processor since the last call, and returns the solution's in all. */
    long add(long wallNanos, long processorNanos) {
        // A long gap means that the judge itself stood still, as when a laptop is shut.
        wall += Math.min(wallNanos, windowNanos);
        computed += processorNanos;
        if (wall >= windowNanos) {
            long charged = computed >= AWAKE * wall ? Math.min(computed, wall) : wall;
            own += charged;
            waited += wall - charged;
            wall = 0;
            computed = 0;
        }
        return own + Math.min(computed, wall);
    }

    /** Returns how long the solution has waited for a core, in the windows that are over. */
    long waited() {
        return waited;
    }
}
