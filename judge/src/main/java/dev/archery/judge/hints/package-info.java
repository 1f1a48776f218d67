/** Names the mistake behind a pattern of wrong answers. It is no API. */
@NullMarked
package dev.archery.judge.hints;

import org.jspecify.annotations.NullMarked;
