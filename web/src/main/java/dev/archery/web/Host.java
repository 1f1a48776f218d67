package dev.archery.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSPromise;

/** What a check needs of the browser. {@code judge-worker.ts} provides it. */
public interface Host extends JSObject {
    /** A worker in which a language's driver runs a solution. */
    interface Worker extends JSObject {
        /** Returns the next line from the driver, {@code exit STATUS}, {@code fatal TEXT}, or null if none has come. */
        @Nullable
        String poll();

        /** Settles when there is a line, the time is up, or the person has stopped the check. */
        JSPromise<JSBoolean> pause(int millis);

        String printed();

        void stop();
    }

    /** Starts a new worker, which passes on one character more than so many of what the solution prints. */
    Worker start(String code, byte[] hits, int charsKept);

    /** Returns the interpreter with its version. */
    String tool();

    boolean isStopped();

    /** Takes too whether the solution was right on all high-yield inputs. */
    void progress(int tried, int total, boolean isLikelyRight);

    /** Takes what is known so far, in each locale. */
    void report(JSObject reports);
}
