@NullMarked
package dev.archery.cli.shared;

import org.jspecify.annotations.NullMarked;
