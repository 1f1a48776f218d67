/**
 * How contests and outcomes are stored, {@code auto}, and deadlines. <strong>It is no part of the API</strong>, and may
 * change in any release.
 */
@NullMarked
package dev.archery.internal;

import org.jspecify.annotations.NullMarked;
