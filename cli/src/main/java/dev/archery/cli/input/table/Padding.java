package dev.archery.cli.input.table;

import org.jline.utils.WCWidth;

/** What a program counted when it padded a table's cells. A Korean syllable is one character, two wide and three bytes. */
enum Padding {
    /** As pandas, Python and Java count. */
    CHARACTERS,

    /** As R, the column command and people count. */
    SCREEN_WIDTH,

    /** As printf counts in C and in a shell. */
    UTF_8_BYTES;

    private int width(char c) {
        if (c < 0x80) {
            return 1;
        }
        return switch (this) {
            case CHARACTERS -> Character.isLowSurrogate(c) ? 0 : 1;
            case SCREEN_WIDTH -> Math.max(0, WCWidth.wcwidth(c));
            case UTF_8_BYTES -> (c < 0x800 || Character.isSurrogate(c)) ? 2 : 3;
        };
    }

    /** Takes ascending indices into the header, and returns those of the row that stand below them. */
    int[] below(String header, int[] indices, String row) {
        int[] below = new int[indices.length];
        int inHeader = 0;
        int inRow = 0;
        int lead = 0;
        for (int at = 0; at < indices.length; at++) {
            for (; inHeader < indices[at]; inHeader++) {
                lead += width(header.charAt(inHeader));
            }
            for (; lead > 0; inRow++) {
                lead -= inRow < row.length() ? width(row.charAt(inRow)) : 1;
            }
            below[at] = inRow;
        }
        return below;
    }
}
