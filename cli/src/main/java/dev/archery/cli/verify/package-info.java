@NullMarked
package dev.archery.cli.verify;

import org.jspecify.annotations.NullMarked;
