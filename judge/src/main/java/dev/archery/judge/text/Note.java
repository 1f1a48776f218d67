package dev.archery.judge.text;

/** A fact about the file or the run. Its kind is in the JSON. */
public record Note(String kind, Text text) {
    public static Note of(String kind, Object... arguments) {
        return new Note(kind, Text.of("note." + kind, arguments));
    }
}
