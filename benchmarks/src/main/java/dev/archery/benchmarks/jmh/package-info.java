/** The JMH benchmarks, and timing them in alternating samples. It is no API. */
@NullMarked
package dev.archery.benchmarks.jmh;

import org.jspecify.annotations.NullMarked;
