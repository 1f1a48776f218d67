package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackTest {
    private static Run pack(String lines, String capacity) {
        return Run.pack(lines.replace("/", "\n"), "--capacity", capacity, "--format", "json");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,weight,value/a,0.10,1/b,0.20,2/c,0.25,2",
                "\uFEFFPROFIT;Weight;note\r/1;0,10;x\r/2;0,20\r/2;0,25;;\r/;;",
                "My list//weight\tvalue/0.1\t1/0.20\t2/0.25\t2",
                "| weight | value |/|---|---|/| 0.10 | 1 |/| 0.20 | 2 |/| 0.25 | 2 |",
                "weight  value/0.10  1/0.20  2/0.25  2",
                "name,weight,value,quantity/\"a, b\",0.10,1,1/b,0.20,2,1/c,0.05,9,0",
                "3 99\r/1 0.10\r/2 0.20\r/2 0.25\r/1 1 0\r/"
            })
    void everyFormGivesTheExactAnswer(String file) {
        assertThat(pack(file, "0.3").out()).startsWith("{\"value\":3,\"weight\":0.30,\"proved\":true,\"bound\":3,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name,kg/a,1                   | line 1: there is no column 'weight', only 'name', 'kg'
            kg/1/2                        | line 1: there is no column 'weight', only 'kg'
            weight,value,profit/1,2,3     | several columns could be meant: 'value', 'profit'
            name,weight/a,1/b,            | line 3: weight is missing
            name,weight/a,$5              | line 2: weight is not a number
            name,weight/a,-5              | line 2: weight is negative
            name,weight/a,"1,000"         | line 2: weight could have a thousands separator
            name,weight/a,1,000           | line 2: the row has 3 cells
            weight/1,000                  | line 2: the row has 2 cells
            name;weight/a;1.000           | could separate thousands
            name,weight/a,1.2E+11         | line 2: weight may have been rounded
            name,weight/a,1/Total,1       | line 3: 'Total' marks a row of totals
            id,item,weight/1,a,1/,Total,1 | line 3: 'Total' marks a row of totals
            weight\tvalue/1.250\t5,5      | the point in weight '1.250' could separate thousands
            item kg/a 1                   | line 1: there is no column 'weight', only 'item', 'kg'
            weight/1000000000001          | line 2: weight '1000000000001' is beyond the limit
            weight/100000000000/0.01      | line 3: weight '0.01' is beyond the limit: with 2 decimal places
            weight/0.30000000000000004    | more than 12 decimal places
            weight,value/1,600000000000   | line 2: an item of weight 1 may have a value of at most 500000000000
            weight,quantity/1,1000000001  | line 2: the quantity 1000000001 is beyond the limit
            weight,quantity/1,1.5         | line 2: quantity is not a whole number
            3 10/1 2/3 4                  | promises 3 items, but there are 2
            1 10/1 2/3 4                  | line 3: in Pisinger's format
            /                             | the file is empty
            """)
    void whatCouldChangeTheAnswerStopsTheRun(String file, String cause) {
        pack(file, "10").failsWith(2, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name,weight,price/a,5,1                          | columns ignored: 'price'; each value is the weight
            weight,value,qty/5,1,3                           | columns ignored: 'qty'; there is one of each item
            name,weight,value/a,0.1,5/b,0.2,7/Food,0.3,12    | line 4 equals the sum of rows above it
            name,weight/a,1/Caf\uFFFD,1                      | line 3 has a name with bytes that could not be read
            """)
    void whatMayNotBeMeantGetsANote(String file, String note) {
        assertThat(pack(file, "10").err()).contains(note);
    }

    @Test
    void theCapacityIsAsAmbiguousAsACell() {
        pack("name;weight/a;1250", "5.000").failsWith(2, "the point in --capacity '5.000'");
    }

    @Test
    void flagsNameTheColumnsAndWithoutAValueTheCapacityIsFilled() {
        Run.pack(
                        "Price,재고\n19.99,1000000000\n5,3\n",
                        "--capacity",
                        "70.009",
                        "--weight",
                        "price",
                        "--quantity",
                        "재고",
                        "--format",
                        "csv")
                .prints(
                        "line,name,count,weight,value,proved,bound",
                        "2,,3,59.97,59.97,,",
                        "3,,2,10.00,10.00,,",
                        "total,,5,69.97,69.97,true,69.97");
        Run.pack("weight\n1\n", "--capacity", "1", "--value", "gain").failsWith(2, "no column 'gain', only 'weight'");
        Run.pack("weight\n1\n").failsWith(2, "needs --capacity");
    }

    @Test
    void namesStayText() {
        String file = "name,weight\n=1+1,1\n\u001b[2J\u202e텐트,1\n";

        assertThat(Run.pack(file, "--capacity", "2", "--format", "csv").out())
                .contains(",'=1+1,", ",<U+001B>[2J<U+202E>텐트,");
        assertThat(Run.pack(file, "--capacity", "2").out()).contains("  <U+001B>[2J<U+202E>텐트");
        assertThat(pack(file, "2").out()).contains("\"=1+1\"", "\"\\u001B[2J\\u202E\\uD150\\uD2B8\"");
    }

    @Test
    void solvePointsToPack() {
        assertThat(Run.batch("2 10\n1 2\n3 4\n").err()).contains("archery pack");
    }
}
