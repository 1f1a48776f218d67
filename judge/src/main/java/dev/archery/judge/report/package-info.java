/** Writes verdicts as text, Markdown, JSON and JUnit XML. It is no API. */
@NullMarked
package dev.archery.judge.report;

import org.jspecify.annotations.NullMarked;
