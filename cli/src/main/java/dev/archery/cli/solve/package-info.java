@NullMarked
package dev.archery.cli.solve;

import org.jspecify.annotations.NullMarked;
