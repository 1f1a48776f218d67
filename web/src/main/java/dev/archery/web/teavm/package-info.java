/** What TeaVM needs in order to compile Archery. It is no API. */
@NullMarked
package dev.archery.web.teavm;

import org.jspecify.annotations.NullMarked;
