package dev.archery.web;

import dev.archery.judge.text.Text;

/**
 * The first sentence of a report.
 *
 * @param label decides its colour
 */
record Conclusion(String label, Text text) {
    static final Conclusion WRONG = new Conclusion("wrong", Text.of("page.wrong"));
}
