package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code pack} reads, and what it refuses. A slash stands for a line's end. */
class ItemFilesTest {
    private static Run pack(String file, String flags) {
        return Run.pack(
                file.replace('/', '\n'), (flags + " --format json").strip().split(" +"));
    }

    private static void packs(String file, String flags, String value) {
        Run run = pack(file, flags);
        assertThat(run.out()).as(run.err()).startsWith("{\"value\":" + value + ",");
        assertThat(run.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,weight,value/a,0.10,1/b,0.20,2/c,0.25,2",
                "\uFEFFPROFIT;Weight;note\r/1;0,10;x\r/2;0,20\r/2;0,25;;\r/;;",
                "My list//weight\tvalue/0.1\t1/0.20\t2/0.25\t2",
                "Items by weight/Exported in 2026/weight,value/0.1,1/weight,value/0.20,2/0.25,2",
                "2026/Kit,,/capacity,50,/id,weights,values/1,0.1,1/2,0.20,2/3,0.25,2",
                "| weight | value |/|---|---|/| 0.10 | 1 |/| 0.20 | 2 |/| 0.25 | 2 |",
                " weight | value /--------+-------/   0.10 |     1/   0.20 |     2/   0.25 |     2",
                "+----+----+/| weight | value |/+====+====+/| 0.10 | 1 |/| 0.20 | 2 |/| 0.25 | 2 |/+----+----+",
                "┏━━┳━━┓/┃ weight ┃ value ┃/┡━━╇━━┩/│ 0.10 │ 1 │/│ 0.20 │ 2 │/│ 0.25 │ 2 │/└──┴──┘",
                "weight  value/0.10  1/0.20  2/0.25  2",
                "item weight value/a 0.10 1/\"b c\" 0.20 2/d 0.25 2",
                ",Item_Weight [kg],itemValue ($)/0,0.10,1/1,0.20,2/2,0.25,2",
                "name,weight,value,quantity/\"a, b\",0.10,1,1/b,0.20,2,1/c,0.05,9,0",
                "name,weight,value/a,0.10 kg,$1/b,0.20kg,$ 2/c,0.05 kg,-$9",
                "3 99\r/1 0.10\r/2 0.20\r/2 0.25\r/1 1 0\r/"
            })
    void everyFormGivesTheExactAnswer(String file) {
        Run run = pack(file, "--capacity 0.3");
        assertThat(run.out()).as(run.err()).startsWith("{\"value\":3,\"weight\":0.30,\"proved\":true,\"bound\":3,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name,weight,value,qty/pen,2,7,4/ink,5,9,1                | --capacity 6        | 21
            name,weight,value,stock/pen,2,7,1/ink,5,9,0              | --capacity 6        | 7
            name,weight,value,size,count/pen,2,7,90,2                | --capacity 6        | 14
            name,weight,value,season/hat,1,4,Fall/cap,1,4,x/map,2,8,All | --capacity 4     | 16
            weight,value,season/1,4,Fall/1,4,x/2,8,Total             | --capacity 4        | 16
            name,weight,value/rice,5,3/Total,2,4/oats,6,1            | --capacity 2        | 4
            name,weight,value/a,1,2/b,2,3/bundle,3,5                 | --capacity 6        | 10
            name,weight,value/a,1,2/b,2,3/Total Gym,9,5              | --capacity 12       | 10
            name,weight/a,"2,345.60"/b,10.25                         | --capacity 2,355.85 | 2355.85
            name;weight/a;1 200,5/b;1.300,25                         | --capacity 2500.75  | 2500.75
            name;weight;value/a;1,125;4/b;0,875;3                    | --capacity 2        | 7
            name,weight/a,1.125/b,0.875                              | --capacity 1.999    | 1.125
            weight (kg)/1,5/2,25                                     | --capacity 3,75     | 3.75
            품명,무게/국수,"2,500원"/만두,"4,000원"                  | --capacity 6,500원  | 6500
            품명,비용(원)/국수,"2,500"/만두,"4,000"                  | --capacity 6500     | 6500
            job,cost,profit/a," $1,200.00 ", $30.00 /b, $8.00 , $(5.00)/c, $5.00 , $-   | --capacity 2000 | 30.00
            job,cost,profit/a,4,($7)/b,4,$2                          | --capacity 9        | 2
            job;cost;profit/a;4,50 €;(7,25 €)/b; -   €;2 €           | --capacity 1        | 2
            job,cost,value/a,"$1,200",3/b,$900,2                     | --capacity 2000     | 3
            job,cost,value/a,£700,3/b,£900,2                         | --capacity £1,600   | 5
            job,cost,value/a,1 day,3/b,2 days,2/c,1 day,1            | --capacity 2days    | 4
            job,size,value/a,2 boxes,3/b,1 box,2                     | --capacity 2        | 3
            weight,quantity/1,"1,250"                                | --capacity 9999     | 1250
            weight_kg,cost,value,qty/30,1,90,1/1,3,5,1               | --capacity 3        | 5
            weight,value/1,600000000000                              | --capacity 1        | 600000000000
            90/55/30                                                 | --capacity 85       | 85
            set_1/n 2/c 6/z 11/time 0.00/1,7,2,1/2,4,4,1/-----       | ``                  | 11
            """)
    void whatReadsOnlyOneWayNeedsNoFlag(String file, String flags, String value) {
        packs(file, flags, value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            4 7/6 13/4 8/3 6/5 12              | ``             | --layout weight-value | ``        | 14
            /2/6//7 2/4 4                      | ``             | --layout value-weight | ``        | 11
            2 6/2 7/4 4/1 1                    | ``             | --layout weight-value | ``        | 11
            2 8/7 3/5 4                        | --capacity 15  | --no-header | --value 1 --weight 2 | 14
            700\tfilms/250\tmy photos          | --capacity 900 | --no-header | --weight 1 --name 2 | 700
            2/30/40                            | --capacity 72  | --no-header           | ``        | 72
            name,weight,price/a,5,1/b,4,60     | --capacity 5   | --value               | price     | 60
            name,weight,price/a,5,1/b,4,60     | --capacity 5   | --value weight        | --quantity none | 5
            name,price,value/a,$2.50,3         | --capacity $3  | --weight              | price     | 3
            job,cost,NPV/a,5,(20)/b,4,90/c,4,(35) | --capacity 5 | --value            | NPV       | 90
            name,weight,value,shelf/a,2,7,3    | --capacity 6   | --quantity none       | ``        | 7
            name,weight,value,left/a,2,7,3 pcs | --capacity 6   | --quantity            | 4         | 21
            name,weight,valeu/a,2,7            | --capacity 6   | --value               | valeu     | 7
            name,size,cost/a,2,7               | --capacity 6   | --weight              | size --value cost | 7
            name\tweight/a\t1.500/b\t400       | --capacity 999 | --decimal comma       | ``        | 400
            name,weight/a,"1,500"/b,400        | --capacity 999 | --decimal point       | ``        | 400
            name,weight/a,1.5                  | --capacity 1,500 | --decimal point     | ``        | 1.5
            name,weight/a,1500                 | --capacity 2.000 | --decimal comma     | ``        | 1500
            """)
    void whatReadsTwoWaysIsRefusedWithAFlagThatWorks(
            String file, String flags, String advice, String more, String value) {
        pack(file, flags).failsWith(2, advice);
        packs(file, flags + " " + advice + " " + more, value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name,kg/a,1                   | line 1: there is no column of weights, only 'name', 'kg'
            kg/1/2                        | line 1: there is no column of weights, only 'kg'
            name,wieght/a,1               | 'wieght' is unknown, but close to 'weight'
            weight,value,profit/1,2,3     | several columns could be the value: 'value', 'profit'
            name,weight/a,1/b,            | line 3: weight is missing
            name,weight/a,none/b,1        | line 2: weight is not a number
            name,weight/a,-5              | line 2: weight is negative
            name,weight/a,1,000           | line 2: the row has 3 cells
            name,weight,note/a,1,000,     | line 2: the row has 4 cells
            a,3/name,weight/b,4           | line 1 could be an item
            name,size/a,1.5 GB/b,300 MB   | line 3: size has another unit than the first item, which has 'GB'
            name,size/a,1.5 GB/b,300      | line 3: size has another unit
            name,size/a,15 ms/b,3 m       | line 3: size has another unit
            name;weight/a;1.5/b;2,5       | line 3: weight does not have the column's decimal point
            name,weight/a,1.2E+11         | line 2: weight may have been rounded
            name weight value note/TV 55 2 70 | save the table as CSV
            name weight value/TV 55 2 70  | line 2: the row has 4 cells, but the header has 3; save the table as CSV
            name,weight,value/a,1,2/b,2,3/Total:,3,5            | line 4: 'Total:' sums up other rows
            name,weight,value/a,1,2/b,2,3/합계,4,9              | line 4: '합계' sums up
            name,weight,value/Total weight,3,5/a,1,2/b,2,3      | line 2: 'Total weight' sums up
            name,weight,value,qty/a,1,2,4/b,2,3,1/All,6,11,1    | line 4: 'All' sums up
            name,weight,value/a,1,2/b,2,3/Average,1.5,2.5       | line 4: 'Average' sums up
            name,weight,value/a,1,2/b,2,3/c,2,3/Mean size,1.7,3 | line 5: 'Mean size' sums up
            name,weight/x,9/a,1/b,2/Food total,3/y,9            | line 5: 'Food total' sums up
            name,weight,value/a,1,2/b,2,3/,3,5                  | line 4: a row without a name sums up
            id,item,weight/1,a,1/Total,,1                       | line 3: 'Total' sums up
            no,name,weight/1,a,1/2,b,2/합계,2 items,3           | line 4: '합계' sums up
            id,weight/1,4/2,3/,7                                | line 4: a row without a name sums up
            name,weight,value/a,4,9/b,3,8/Total,0,17            | line 4: 'Total' sums up
            name,weight,value/a,4,9/b,1,-2/Total weight,5,7     | line 4: 'Total weight' sums up
            name,weight,value/a,4,9/Camp Total,4,9/b,1,1        | line 3: 'Camp Total' sums up
            name,wieght,size,value,qty/a,30,1,9,1               | 'wieght' is unknown, but close to 'weight'
            name,weight,net value,score,qty/a,3,1,9,1           | 'net value' is unknown, but close to 'value'
            weight/1000000000001          | line 2: weight is beyond the limit of 1000000000000
            weight/100000000000/0.01      | line 2: weight is beyond the limit of 10000000000, which holds for a column with 2
            weight/0.30000000000000004    | more than 12 decimal places
            weight,quantity/1,1000000001  | line 2: the quantity 1000000001 is beyond the limit
            weight,value,qty/0,999999999999,99999999 | a profit of more than 10^18
            weight,quantity/1,1.5         | line 2: quantity is not a whole number
            3 10/1 2/3 4                  | line 1 is no header, and does not count the lines under it
            a/n 1/c 6/z 7/1,7,2,1/b/n 1   | if there are several problems, keep one
            [{"weight":2,"value":7}]      | this is JSON
            /                             | the file is empty
            """)
    void whatCouldChangeTheAnswerStopsTheRun(String file, String cause) {
        pack(file, "--capacity 10").failsWith(2, cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"item,weight", "Product Name,weight", "품명,무게", "gear,weight"})
    void namesAreShown(String header) {
        assertThat(pack(header + "/tent,2", "--capacity 2").out()).contains("\"name\":\"tent\"");
    }

    @Test
    void aCountAboveRowsOfTwoIsNoListOfDecimals() {
        pack("2/10,5/40,4", "--capacity 9 --no-header").failsWith(2, "line 2 has 2 cells, but line 1 has 1");
    }

    @Test
    void withoutAHeaderACommaInANumberNeverMakesAColumn() {
        pack("1,200/300", "--capacity 9 --no-header --weight 1").failsWith(2, "such as the line 'weight'");
        pack("1,5/2,5", "--capacity 9 --no-header --decimal comma").failsWith(2, "such as the line 'weight'");
    }

    @Test
    void theTotalThatDuPrintsIsNoItem() {
        pack("4\ta/12\tb/16\ttotal", "--capacity 20 --no-header --weight 1").failsWith(2, "'total' sums up");
    }

    @Test
    void aNameThatCannotBeDecodedNeedsItsEncoding() {
        byte[] file = "name,weight,note\nCafé’s,1,à\n".getBytes(Charset.forName("windows-1252"));

        Run.pack(file, "--capacity", "1").failsWith(2, "give --encoding");
        assertThat(Run.pack(file, "--capacity", "1", "--encoding", "windows-1252")
                        .out())
                .contains("Café’s");
        assertThat(Run.pack(file, "--capacity", "1", "--name", "none").status()).isZero();
    }
}
