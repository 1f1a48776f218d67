/**
 * Turns inputs with replies into a verdict. With {@code cases}, {@code hints}, {@code text} and {@code report} it is the
 * pure part of the judge, which uses no process, file, thread or clock. It is no API.
 */
@NullMarked
package dev.archery.judge.verdict;

import org.jspecify.annotations.NullMarked;
