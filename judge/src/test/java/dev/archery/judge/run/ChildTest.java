package dev.archery.judge.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ChildTest {
    @Test
    void theRootIsListedEvenIfItsDescendantsCannotBe() {
        ProcessHandle root = ProcessHandle.current();

        assertThat(Child.tree(root, () -> {
                    throw new IllegalStateException("Cannot allocate memory");
                }))
                .containsExactly(root);
    }
}
