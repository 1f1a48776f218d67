/** The command line, with a class for each command. It offers no Java API. */
@NullMarked
package dev.archery.cli;

import org.jspecify.annotations.NullMarked;
