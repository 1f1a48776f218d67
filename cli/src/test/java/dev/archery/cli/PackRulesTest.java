package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackRulesTest {
    private static final String AMOUNTS = "name,weight\na,70.25\nb,(20.00)\nc,30.00\nd,50.25\n";
    private static final String BOXES = "name,weight,value,부피\na,1,9,8.5\nb,2,5,1.5\nc,2,-1,2\n";

    private static Run pack(String file, String options) {
        return Run.pack(file, options.split(" "));
    }

    private static String total(String file, String options) {
        Run run = pack(file, options + " --format csv");
        assertThat(run.status()).as(run.err()).isZero();
        return run.lines().get(run.lines().size() - 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--capacity 5 --quantity none --count 3          | total,,3,5,13,true,13",
                "--capacity 5 --quantity none --count ..1        | total,,1,1,9,true,9",
                "--capacity 5 --quantity none --count 2.. --minimize | total,,2,4,4,true,4",
                "--exactly 4 --quantity none                     | total,,2,4,4,true,4",
                "--at-least 2.1 --quantity none                  | total,,2,4,4,true,4",
                "--at-least 3 --quantity none --value weight     | total,,2,3,3,true,3",
                "--capacity 5 --limit 부피=9.99                   | total,,1,1,9,true,9,8.5",
                "--capacity 5 --limit 4=10 --limit weight=2      | total,,1,1,9,true,9,8.5,1",
                "--capacity 5 --limit 부피=11.5 --quantity unlimited | total,,3,5,19,true,19,11.5"
            })
    void eachFlagSetsItsRule(String options, String expected) {
        assertThat(total(BOXES, options)).isEqualTo(expected);
    }

    @Test
    void noChoiceHasItsOwnStatusAndLooksLikeNoEmptyChoice() {
        for (String total : new String[] {"1", "50.251", "-20.01"}) {
            Run run = pack(AMOUNTS, "--exactly " + total);
            assertThat(run.status()).isEqualTo(4);
            assertThat(run.lines()).containsExactly("no choice meets the rules");
        }
        assertThat(pack(AMOUNTS, "--exactly 1 --format json --top 2").lines())
                .containsExactly("{\"infeasible\":true,\"proved\":true}");
        assertThat(pack(AMOUNTS, "--exactly 1 --format csv").lines())
                .endsWith("infeasible,no choice meets the rules,,,,true,");
        assertThat(total(AMOUNTS, "--exactly 0")).isEqualTo("total,,0,0.00,0,true,0");
        pack(AMOUNTS, "--exactly 40 --timeout 0.000000001 --best-effort").failsWith(3, "no choice was found so far");
    }

    @Test
    void aRankingSaysWhetherItIsComplete() {
        pack(AMOUNTS, "--exactly 50.25 --top 3 --format csv")
                .prints(
                        "line,name,count,weight,value,proved,bound,rank",
                        "5,d,1,50.25,1,,,1",
                        "total,,1,50.25,1,true,1,1",
                        "2,a,1,70.25,1,,,2",
                        "3,b,1,-20.00,1,,,2",
                        "total,,2,50.25,2,true,2,2");
        assertThat(pack(AMOUNTS, "--exactly 50.25 --top 3").lines()).endsWith("no other choice meets the rules");
        assertThat(pack(AMOUNTS, "--exactly 50.25 --top 2 --format json").out())
                .contains("\"ranking\":[{\"value\":1,", "},{\"value\":2,", "],\"complete\":true}");
        assertThat(pack(BOXES, "--capacity 2 --quantity none --top 2 --timeout 0.000000001 --best-effort")
                        .lines())
                .endsWith("not complete: time ran out after 0 of 2");
    }

    @Test
    void theTableAndJsonShowEachLimitsUse() {
        pack(BOXES, "--capacity 5 --limit 부피=9")
                .prints(
                        "    line   count  weight   value    부피  name",
                        "       2       1       1       9     8.5  a",
                        "   total       1       1       9     8.5",
                        "",
                        "unused: 4 of 5",
                        "unused 부피: 0.5 of 9");
        assertThat(pack(BOXES, "--capacity 5 --limit 부피=9 --format json").out()).contains("\"used\":8.5,\"limit\":9}]");
        pack(BOXES, "--capacity 5").failsWith(2, "--limit COLUMN=AMOUNT");
    }

    @Test
    void aColumnWithALimitGivesWayAsTheWeight() {
        assertThat(total("cost,volume,value\n1,9,5\n9,1,6\n", "--capacity 1 --limit volume=9"))
                .isEqualTo("total,,1,1,5,true,5,9");
    }

    @Test
    void quantitiesMayBeUnlimitedInEveryKindOfFile() {
        String best = "total,,4,11,16,true,16";

        assertThat(total("weight,value,qty\n3,5,Inf\n2,1,1 pc\n", "--capacity 11"))
                .isEqualTo(best);
        assertThat(total("weight,value,qty\n3,5,unlimited\n2,1,1\n", "--capacity 11"))
                .isEqualTo(best);
        assertThat(total("2 11\n3 5 inf\n2 1 1\n", "--layout weight-value")).isEqualTo(best);
        assertThat(total("2 11\n3 5 9\n2 1 1\n", "--layout weight-value --quantity 3"))
                .isEqualTo(best);
        assertThat(total("2 11\n5 3\n1 2\n", "--layout value-weight --quantity unlimited"))
                .isEqualTo(best);
        pack("2 11\n3 5 9\n2 1 1\n", "--layout weight-value").failsWith(2, "give --quantity 3");
        pack("weight,value,available\n3,5,inf\n", "--capacity 11").failsWith(2, "'available' are not used");
        pack("weight,value,qty\n3,5,1\n0,1,inf\n", "--capacity 11").failsWith(2, "line 3: the quantity is unlimited");
    }

    @Test
    void aTotalUnderCreditNotesIsNoItem() {
        String file = "name,weight\na,-50\nb,5\nc,80\nd,7\ne,3\nTotal,45\n";

        assertThat(total(file, "--exactly 45")).isEqualTo("total,,5,45,5,true,5");
        pack(file.replace("Total", "f"), "--exactly 45").failsWith(2, "line 7: the row is the sum of 5 others");
        assertThat(total("name,weight\na,100\nb,-100\nc,75\nd,75\n", "--exactly 150"))
                .isEqualTo("total,,2,150,2,true,2");
    }

    @ParameterizedTest
    @CsvSource({"-900, -120, -60, -1080", "-900, -120, 15, -1005", "900, -120, -60, 720", "-50, 5, 90, 45"})
    void anUnknownLabelOnTheSumOfSignedRowsIsInDoubt(long first, long second, long third, long sum) {
        String file = "name,weight\na,%s\nb,%s\nc,%s\nNet,%s\n".formatted(first, second, third, sum);

        pack(file, "--exactly " + sum).failsWith(2, "line 5: the row is the sum of 3 others");
    }

    @Test
    void aColumnOfCostsIsTheValueOnlyWhereTheValuesAreCosts() {
        String file = "weight,cost\n10,5\n6,7\n";

        assertThat(total(file, "--at-least 6")).isEqualTo("total,,1,10,5,true,5");
        pack(file, "--capacity 6").failsWith(2, "'cost' are not used");
        assertThat(pack(file, "--exactly 6 --value cost").err()).contains("unless you give --minimize");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--capacity 1 --exactly 1         | only one of",
                "--exactly 1 --count 3..2         | the smaller number first",
                "--exactly 1 --count 1...3        | a range such as 9..11",
                "--exactly 1 --count ..           | a range such as 9..11",
                "--exactly 1 --count 5-6          | a range such as 9..11",
                "--exactly 1 --count few          | --count is not a number",
                "--exactly 1 --limit weight       | as in volume=80",
                "--exactly 1 --limit volume=3     | no column 'volume'",
                "--exactly 1 --limit weight=3     | line 3: weight is negative",
                "--exactly 1 --top 0              | at least 1",
                "--exactly 1e30                   | --exactly",
                "--at-least 1                     | line 3: weight is negative"
            })
    void aBadRuleIsRefusedByName(String options, String cause) {
        pack(AMOUNTS, options).failsWith(2, cause);
    }
}
