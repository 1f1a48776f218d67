/**
 * Code that Archery's own modules share. <strong>It is no part of the API</strong>: it is exported only so that those
 * modules can reach it, and may change in any release.
 */
@NullMarked
package dev.archery.internal;

import org.jspecify.annotations.NullMarked;
