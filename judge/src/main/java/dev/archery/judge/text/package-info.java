/** All that {@code check} says, in English and Korean. It is no API. */
@NullMarked
package dev.archery.judge.text;

import org.jspecify.annotations.NullMarked;
