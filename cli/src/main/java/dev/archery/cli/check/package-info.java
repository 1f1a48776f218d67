@NullMarked
package dev.archery.cli.check;

import org.jspecify.annotations.NullMarked;
