package dev.archery.internal;

/** Takes a search's best solution and a bound on its score, and returns the best solution that anyone has. */
public interface Exchange<T> {
    T report(T best, long bound);
}
