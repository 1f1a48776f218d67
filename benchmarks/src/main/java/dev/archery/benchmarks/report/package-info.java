/** The tables and the page. It is no API. */
@NullMarked
package dev.archery.benchmarks.report;

import org.jspecify.annotations.NullMarked;
