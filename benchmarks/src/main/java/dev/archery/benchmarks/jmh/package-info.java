/** The JMH benchmarks, and what their figures allow one to say. It is no API. */
@NullMarked
package dev.archery.benchmarks.jmh;

import org.jspecify.annotations.NullMarked;
