/** What is timed: the classic inputs, generated boards, and files. It is no API. */
@NullMarked
package dev.archery.benchmarks.workload;

import org.jspecify.annotations.NullMarked;
