package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackTest {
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
        assertThat(Run.pack(file, "--capacity", "2", "--format", "json").out())
                .contains("\"=1+1\"", "\"\\u001B[2J\\u202E\\uD150\\uD2B8\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1.50", "0.0000000000000010", "9999999999999999.9", "99999999999999999.9", "01.5", "1.", "1.2.3"
            })
    void aNameThatLooksLikeADecimalStaysAsItIsWritten(String name) {
        assertThat(Run.pack("note,name,weight\nx," + name + ",1\n", "--capacity", "1")
                        .out())
                .contains("  " + name + "\n");
    }

    @Test
    void solvePointsToPack() {
        assertThat(Run.batch("2 10\n1 2\n3 4\n").err()).contains("archery pack");
    }
}
