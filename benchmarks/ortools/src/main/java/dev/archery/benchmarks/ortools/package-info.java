/** OR-Tools as a peer in the benchmarks. It is no API. */
@NullMarked
package dev.archery.benchmarks.ortools;

import org.jspecify.annotations.NullMarked;
