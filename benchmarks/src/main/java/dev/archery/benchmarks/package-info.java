/** The benchmarks. They are run as commands, and offer no Java API. */
@NullMarked
package dev.archery.benchmarks;

import org.jspecify.annotations.NullMarked;
