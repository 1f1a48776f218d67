package dev.archery.judge.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MessagesTest {
    @Test
    void bothLanguagesHaveTheSameKeysAndBlanks() throws IOException {
        assertThat(blanks("messages_ko")).isEqualTo(blanks("messages"));
    }

    /** The form of such a particle depends on the last sound of the word before it, which is not known. */
    @Test
    void noKoreanParticleThatVariesFollowsABlank() throws IOException {
        Pattern particle = Pattern.compile("%(\\d\\$)?,?[sd]'?(은|는|이|가|을|를|과|와|로|으로|\\(으\\))");
        assertThat(texts("messages_ko").values())
                .isNotEmpty()
                .noneMatch(text -> particle.matcher((String) text).find());
    }

    private static Map<String, Long> blanks(String bundle) throws IOException {
        Properties texts = texts(bundle);
        return texts.stringPropertyNames().stream()
                .collect(Collectors.toMap(
                        key -> key,
                        key -> texts.getProperty(key)
                                .chars()
                                .filter(c -> c == '%')
                                .count()));
    }

    private static Properties texts(String bundle) throws IOException {
        Properties texts = new Properties();
        try (Reader file = new InputStreamReader(Text.class.getResourceAsStream(bundle + ".properties"), UTF_8)) {
            texts.load(file);
        }
        return texts;
    }
}
