@NullMarked
package dev.archery.cli.pack;

import org.jspecify.annotations.NullMarked;
