/** A strategy to copy. */
@NullMarked
package com.example;

import org.jspecify.annotations.NullMarked;
