/** The JMH benchmarks, and timing them in turns. It is no API. */
@NullMarked
package dev.archery.benchmarks.jmh;

import org.jspecify.annotations.NullMarked;
