/** Which inputs are tried, and in what order. It is no API. */
@NullMarked
package dev.archery.judge.cases;

import org.jspecify.annotations.NullMarked;
