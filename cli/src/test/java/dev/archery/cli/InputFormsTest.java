package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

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
                        "5\t[<A>]\t[0,2]\n9\t[<B>]\t[1]\n",
                        "n info result\n5 [<A>] [-1]\n9 [<B>] [-1]\n",
                        "| n | info |\n|---|---|\n| 5 | [<A>] |\n| 9 | [<B>] |\n",
                        "대회 결과, 2022\n\nNote, Info , N\n\"줄\n바꿈 \"\"x\"\"\", \"<A>\" ,5\n6\" nail,[<B>],9\n",
                        "info\n<A>\n<B>\n",
                        VALUES + "\n<A>\n" + VALUES + "\n<B>\n",
                        "n," + VALUES + ",round 1\n5,<A>,3\n9,<B>\n",
                        VALUES.replace("10", "１０").replace("9", "9.0") + "\n<A>\n<B>\n",
                        "이름," + labelled("$0점") + "\n가,<A>\n나,<B>\n",
                        rising + backwards,
                        rising.replaceAll("\\d+", "Ring $0") + backwards,
                        rising.replaceAll("\\d+", "info[$0]") + "\n<A>\n<B>\n",
                        "a,b,c,d,e,f,g,h,i,j,k,note\n<A>,x\n<B>,y\n",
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
            Run.batch(text.getBytes(Charset.forName("x-windows-949"))).prints(ANSWERS);
        }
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
        assertThat(Run.batch(table).out()).contains("line 2", "--values");
    }

    @Test
    void aRowsOwnBoardComesBeforeTheFlags() {
        Run.batch("info;values;arrows\n2 0 1;50 20 30;4", "--values", "1", "--arrows", "9")
                .prints("[3,1,0]");
    }
}
