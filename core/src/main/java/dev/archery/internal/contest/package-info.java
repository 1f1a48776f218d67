/** How contests and outcomes are stored. <strong>It is no part of the API</strong>, and may change in any release. */
@NullMarked
package dev.archery.internal.contest;

import org.jspecify.annotations.NullMarked;
