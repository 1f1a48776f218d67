/** One small class for each language, all listed in {@link dev.archery.judge.language.Languages}. It is no API. */
@NullMarked
package dev.archery.judge.language;

import org.jspecify.annotations.NullMarked;
