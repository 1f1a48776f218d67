/** The part of the page that is Java. TeaVM compiles it, with all that it calls, to JavaScript. It is no API. */
@NullMarked
package dev.archery.web;

import org.jspecify.annotations.NullMarked;
