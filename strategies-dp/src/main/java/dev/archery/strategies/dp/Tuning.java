package dev.archery.strategies.dp;

/**
 * When each mechanism sets in. No answer depends on these; tests lower them, so that small boards run every mechanism.
 *
 * @param firstTurn the steps that the plain search has to itself
 * @param fewestToFill how many items must be free to flip before an {@link ExactFill} is worth setting up
 * @param fewestTied how many items must be in play before ties are worth a {@link LowestRingsFirst}
 * @param entriesToAStep how many entries of the {@link PlainTable} count as one step of a search
 */
record Tuning(long firstTurn, int fewestToFill, int fewestTied, long entriesToAStep) {
    static final Tuning USUAL = new Tuning(1_500, 12, 48, 12);
}
