package dev.archery.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every form holds the same two contests. {@code <A>} and {@code <B>} stand for their hits. */
class InputFormsTest {
    private static final String[] ANSWERS = {"[0,2,2,0,1,0,0,0,0,0,0]", "[1,1,2,0,1,2,2,0,0,0,0]"};
    private static final String VALUES = "10,9,8,7,6,5,4,3,2,1,0";

    static String fill(String form) {
        return form.replace("<A>", "2,1,1,1,0,0,0,0,0,0,0").replace("<B>", "0,0,1,2,0,1,1,1,1,1,1");
    }

    private static String labelled(String label) {
        return VALUES.replaceAll("\\d+", label);
    }

    static List<String> forms() {
        String backwards = "\n0,0,0,0,0,0,0,1,1,1,2\n1,1,1,1,1,1,0,2,1,0,0\n";
        String rising = "0,1,2,3,4,5,6,7,8,9,10";
        return List.of(
                        "{\"n\":5,\"info\":[<A>]}\n\n{\"INFO\":[<B>],\"N\":9.0,\"메모\":{\"x\":[\"}\"]}}",
                        "[{\"info\":[<A>]},{\"info\":\"<B>\",\"arrows\":null}]",
                        "[\n  {\n    \"info\": [\n<A>\n],\n\"more\": [\n{}\n]\n  },\n  {\"n\": 9,\n \"info\": [<B>]}\n]\n",
                        "```json\n{\n\"info\": [<A>]\n}\n{\n\"info\": [<B>]\n}\n```\n",
                        "<A>\n<B>",
                        "5,<A>,one\n,,,\n9,<B>,\"two, and\nmore\"\n",
                        "[<A>]\n9, [<B>]\n",
                        "{<A>}\n9 <B>\n",
                        "5 2 1 1 1 0 0 0 0 0 0 0\n9 0 0 1 2 0 1 1 1 1 1 1\n",
                        "5;<A>\n9;<B>\n",
                        "n\tinfo\tresult\n5\t[<A>]\t[0,2]\n9\t[<B>]\t[1]\n",
                        "5\t[<A>]\t[0,2,2,0,1,0,0,0,0,0,0]\n9\t[<B>]\t[-1]\n",
                        "n info\n5 [<A>]\n9 [<B>]\n",
                        "| n | info |\n|---|---|\n| 5 | [<A>] |\n| 9 | [<B>] |\n",
                        "대회 결과, 2022\n\nNote, Info , N\n\"줄\n바꿈 \"\"x\"\"\", \"<A>\" ,5\n6\" nail,[<B>],9\n",
                        "info\n<A>\n<B>\n",
                        VALUES + "\n<A>\n" + VALUES + "\n<B>\n",
                        "n," + VALUES + ",round 1\n5,<A>,3\n9,<B>\n",
                        VALUES.replace("10", "1.0E+01").replace("9", "9.0") + "\n<A>\n<B>\n",
                        "이름," + labelled("$0점") + "\n가,<A>\n나,<B>\n",
                        rising.replaceAll("\\d+", "$0 points") + backwards,
                        labelled("info[$0]") + backwards,
                        labelled("Ring $0") + "\n<A>\n<B>\n",
                        labelled("Hits [$0]") + "\n<A>\n<B>",
                        labelled("[$0점]") + "\n<A>\n<B>",
                        "# " + VALUES + "\n<A>\n<B>",
                        rising.replaceAll("\\d+", "info[$0]") + "\n<A>\n<B>\n",
                        "[[<A>],[<B>]]",
                        "{\"info\":[<A>],\"expected_value\":6}\n{\"info\":[<B>],\"extra info\":1}",
                        "[\n  [5, [<A>]],\n  [9, [<B>]]\n]",
                        "[5, [<A>]]\n[9, [<B>]]",
                        "{\"info\":[<A>]}\n{\"info\":\n  [<B>]}",
                        "[\n{\"info\":[<A>]}\n]\n[\n{\"info\":[<B>]}\n]\n",
                        "solution(5, new int[] {<A>});\n9 <B>",
                        "\"Big\" results\nContest info\n" + VALUES + "\n<A>\n<B>",
                        "note,info\n\"\nlate\",[<A>]\nx,[<B>]",
                        "info\t[<A>]\ninfo\t[<B>]",
                        "<A>,no\n<B>,yes",
                        "home,away,also,info\nTeam 1,Team 2,Team 3,\"<A>\"\nTeam 4,Team 5,Team 6,\"<B>\"",
                        "division," + VALUES + "\nAll,<A>\nall,<B>",
                        "name," + VALUES + "\nx,<A>\n" + labelled("$0 pt") + ",name\n<B>,y",
                        "<A>\n" + rising.replaceAll("\\d+", "$0 pt") + "\n1,1,1,1,1,1,0,2,1,0,0",
                        fill(VALUES + "\n<A>\n<B>").replace(",", "  "),
                        fill("player," + VALUES + "\nkim,<A>\nlee,<B>").replace(',', ' '),
                        fill("first <A>\nsecond <B>").replace(',', ' '),
                        fill("<A>\n<B>")
                                .replaceAll("\\d", "$0.000000000000000000e+00")
                                .replace(',', ' '),
                        fill("<A>\n<B>").replace(",", ",0;").replace("\n", "\n \n"),
                        fill("<A>\n<B>").replace(",", "E+00\t"))
                .stream()
                .map(InputFormsTest::fill)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("forms")
    void eachFormGivesTheSameAnswersHoweverItIsSaved(String form) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            String text = form.replace("\n", lineEnd);
            for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
                Run.batch(("\uFEFF" + text).getBytes(Charset.forName(encoding))).prints(ANSWERS);
            }
            Run.batch(text).prints(ANSWERS);
            Run.batch(text.getBytes(UTF_16LE), "--encoding", "UTF-16LE").prints(ANSWERS);
            Run.batch(text.getBytes(Charset.forName("x-windows-949"))).prints(ANSWERS);
        }
    }

    @Test
    void whatIsPastedOrJoinedBringsItsOwnSpacesAndDigits() {
        Run.batch(fill("{\"info\":[<A>]}\n\uFEFF{\"info\":\u00A0[<B>]}")).prints(ANSWERS);
        Run.batch(fill(VALUES.replace("10", "１０") + "\n\u200B<A>\n<B>").replace('2', '２'))
                .prints(ANSWERS);
    }

    @Test
    void anEncodingMattersOnlyWhereItsTextDoes() {
        byte[] rising = "0점,1점,2점\n1,0,2".getBytes(Charset.forName("MS949"));

        Run.batch(rising, "--values", "2,1,0").failsWith(2, "give --encoding");
        Run.batch(rising, "--values", "50,20,30").failsWith(2, "--columns index");
        Run.batch(rising, "--values", "2,1,0", "--encoding", "cp949").prints("[3,0,0]");
        Run.batch(fill("\uFEFF<A>\n<B>").getBytes(UTF_16LE), "--encoding", "CP949")
                .prints(ANSWERS);
        Run.batch(fill("<A>").getBytes(UTF_16LE)).failsWith(2, "give --encoding");
        Run.batch("1", "--encoding", "Klingon").failsWith(2, "--encoding 'Klingon' is unknown");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1]",
                "x,\"[1]\"",
                "(1)",
                "{1}",
                "7",
                "Team 1,5",
                "n info[0]\n1 1",
                "n, hits_0, note\n7, 7.0, ok"
            })
    void oneNumberDoesNotMakeAHeader(String row) {
        Run.batch(row, "--values", "7", "--arrows", "9").prints("[9]");
    }

    @Test
    void noHeaderMakesTheBoardsValuesAContest() {
        assertThat(Run.batch(fill(VALUES + "\n<A>"), "--no-header").lines())
                .hasSize(2)
                .endsWith(ANSWERS[0]);
    }

    @Test
    void namedRingsAreMatchedToTheBoardByValue() {
        String table = "Castle 2,Castle 3,Castle 1\n0,9,1\n";

        Run.batch(table, "--values", "1,2,3", "--arrows", "13").prints("[2,1,10]");
        Run.batch(table)
                .failsWith(2, "line 1: the header has 3 rings, but the board has 11; give their values with --values");
    }

    @Test
    void aRowsOwnBoardComesBeforeTheFlags() {
        Run.batch("info;values;arrows\n2 0 1;50 20 30;4", "--values", "1", "--arrows", "9")
                .prints("[3,1,0]");
    }
}
