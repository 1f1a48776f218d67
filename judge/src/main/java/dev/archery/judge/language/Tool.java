package dev.archery.judge.language;

import java.io.File;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** A program that has answered with its version. */
record Tool(String path, String version) {
    /** Reads the answer. Apple's swiftc begins with the version of its driver. */
    static Optional<Tool> of(String path, String answer) {
        return Pattern.compile("\\d+\\.\\d+(\\.\\d+)?|(?<= )\\d+\\b")
                .matcher(answer.replaceAll("\\(.*?\\)|swift-driver version: \\S+", ""))
                .results()
                .findFirst()
                .map(version -> new Tool(path, version.group()));
    }

    String name() {
        return new File(path).getName().replaceFirst("\\.(exe|bat|cmd)$", "");
    }

    String label() {
        return name() + " " + version;
    }

    /** Returns one number of the version, from 0. */
    int number(int part) {
        return numbers(version)[part];
    }

    boolean isOlderThan(String other) {
        return Arrays.compare(numbers(version), numbers(other)) < 0;
    }

    private static int[] numbers(String version) {
        return Pattern.compile("\\d+")
                .matcher(version)
                .results()
                .mapToInt(part -> Integer.parseInt(part.group()))
                .toArray();
    }
}
