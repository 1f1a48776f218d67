/** Child processes, their limits, and what they reply. It is no API. */
@NullMarked
package dev.archery.judge.run;

import org.jspecify.annotations.NullMarked;
