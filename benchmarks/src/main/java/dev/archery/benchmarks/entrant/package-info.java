/** Who runs, and the check that they all agree. It is no API. */
@NullMarked
package dev.archery.benchmarks.entrant;

import org.jspecify.annotations.NullMarked;
