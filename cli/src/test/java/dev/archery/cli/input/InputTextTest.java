package dev.archery.cli.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InputTextTest {
    @Test
    void theLoopAndThePatternAgreeOnWhatASpaceIs() {
        String all = IntStream.range(0, Character.MAX_VALUE)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());

        assertThat(InputText.withPlainSpaces(all)).isEqualTo(all.replaceAll("(?!\\t)" + InputText.SPACE, " "));
    }
}
