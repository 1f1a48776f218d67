/** A second strategy, whose mutations measure the contract together with those of the example plug-in. */
@NullMarked
package com.example.table;

import org.jspecify.annotations.NullMarked;
