package dev.archery.cli.output;

import dev.archery.judge.Verdict;
import dev.archery.judge.text.Text;

/** What came of one file. */
public sealed interface Checked {
    String file();

    String language();

    record Judged(Solution solution, Verdict verdict) implements Checked {
        @Override
        public String file() {
            return solution.name();
        }

        @Override
        public String language() {
            return solution.language();
        }
    }

    record Unusable(String file, String language, Text error) implements Checked {}
}
