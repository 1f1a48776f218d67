package dev.archery.benchmarks.workload;

import dev.archery.testkit.NamedBoard;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * Boards that are solved in turn and get one row of figures. One board that is solved over and over would measure its
 * seed, and how well the branch predictor learns it.
 *
 * @param size the rings or rows of each generated board, or 0 for files
 * @param isSample whether the boards are drawn at random, so that a slow entrant may stop after the first few
 */
public record BoardClass(String name, int size, List<Board> boards, boolean isSample) {
    public static final BoardClass CLASSIC = new BoardClass("classic", 0, List.of(Board.CLASSIC), false);

    /** The fewest boards of a sample, and the fewest that an entrant tries. */
    public static final int MIN_BOARDS = 5;

    /** Times stop rising with the number of boards once they have about 30,000 items in all. */
    private static final int ITEMS_TO_DEFEAT_THE_PREDICTOR = 50_000;

    private static final int MAX_BOARDS = 2_500;

    /** A fork holds all its boards at once, in the default heap. */
    private static final int MAX_ITEMS = 3_000_000;

    /** Reads {@code classic}, a {@link NamedBoard} or a {@link RuleFamily}'s with or without a seed, {@code file:PATH} or {@code pack:file:PATH}. */
    public static BoardClass parse(String name) {
        if (name.equals(CLASSIC.name)) {
            return CLASSIC;
        }
        boolean hasSeed = name.contains("@");
        return PisingerFile.pathIn(name)
                .map(path -> new BoardClass(name, 0, PisingerFile.boardsAt(path, name.startsWith(Board.PACK)), false))
                .or(() ->
                        RuleFamily.Name.parse(name).map(board -> generated(name, board.size(), board.seed(), hasSeed)))
                .orElseGet(() -> {
                    NamedBoard board = NamedBoard.parse(name);
                    return generated(board.toString(), board.size(), board.seed(), hasSeed);
                });
    }

    private static BoardClass generated(String boardName, int size, long ownSeed, boolean hasSeed) {
        String name = boardName.replaceFirst("@.*", "");
        int count = Math.min(
                Math.max(MIN_BOARDS, ITEMS_TO_DEFEAT_THE_PREDICTOR / size), Math.min(MAX_BOARDS, MAX_ITEMS / size));
        List<Board> boards = (hasSeed ? LongStream.of(ownSeed) : LongStream.rangeClosed(1, count))
                .mapToObj(seed -> new Board(name + "@" + seed, "@" + seed, OptionalLong.empty()))
                .toList();
        return new BoardClass(hasSeed ? boards.get(0).spec() : name, size, boards, !hasSeed);
    }

    public boolean isClassic() {
        return equals(CLASSIC);
    }

    public boolean hasRules() {
        return RuleFamily.Name.parse(name).isPresent();
    }

    /** Returns the name that it shares with the classes that differ from it only in size. */
    public String family() {
        return size == 0 ? name : name.replaceFirst(":\\d+", ":N");
    }
}
