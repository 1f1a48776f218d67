package dev.archery.judge.text;

/** A note, which is a fact about the file or the run, or a hint, which is a likely mistake. Its kind is in the JSON. */
public record Remark(String kind, Text text) {
    public static Remark note(String kind, Object... arguments) {
        return new Remark(kind, Text.of("note." + kind, arguments));
    }
}
