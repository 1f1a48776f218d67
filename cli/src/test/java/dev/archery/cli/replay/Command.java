package dev.archery.cli.replay;

import java.util.List;

/**
 * One command line of the corpus.
 *
 * @param name says what it is an example of; a {@link Correction} is matched against this
 * @param input the content of the file that {@link #FILE} stands for among the arguments
 */
@SuppressWarnings("ArrayRecordComponent") // Commands are never compared.
record Command(String name, List<String> arguments, byte[] input) {
    static final String FILE = "{file}";
}
