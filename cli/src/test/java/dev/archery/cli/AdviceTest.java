package dev.archery.cli;

import static dev.archery.cli.ItemFilesTest.pack;
import static dev.archery.cli.ItemFilesTest.packs;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each file that {@code pack} refuses gives the right value once the error's advice is followed. A slash stands for a
 * line's end.
 */
class AdviceTest {
    /** The error gives each flag with its argument, or leaves the user to name a column. */
    private static void advises(Run refusal, String flags) {
        for (String flag : flags.split(" (?=--)", -1)) {
            String name = flag.split(" ", -1)[0];
            assertThat(refusal.err())
                    .containsAnyOf(flag, name + " COLUMN", "with " + name, "and " + name, name + " with");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            4 7/6 13/4 8/3 6/5 12              | ``               | a count and a capacity | --layout weight-value | 14
            /2/6//7 2/4 4                      | ``               | a count and a capacity | --layout value-weight | 11
            2 6/2 7/4 4/1 1                    | ``               | a count and a capacity | --layout weight-value | 11
            2 8/7 3/5 4                        | --capacity 15    | a count and a capacity | --no-header --weight 2 --value 1 | 14
            3 10/1 2/3 4                       | --capacity 4     | does not count the lines | --no-header --weight 1 --value 2 | 12
            700\tfilms/250\tmy photos          | --capacity 900   | no header names        | --no-header --weight 1 | 700
            2/30/40                            | --capacity 72    | a header or a count    | --no-header           | 72
            2/30/40                            | --capacity 72    | a header or a count    | --no-header --skip 1  | 70
            name,kg/a,1                        | --capacity 5     | only 'name', 'kg'      | --weight kg           | 1
            kg/1/2                             | --capacity 5     | only 'kg'              | --weight kg           | 3
            name,wieght/a,1                    | --capacity 5     | close to 'weight'      | --weight wieght       | 1
            name,wieght,size,value,qty/a,3,9,9,1 | --capacity 5   | close to 'weight'      | --weight wieght       | 9
            name,weight,net value,score,qty/a,3,1,9,1 | --capacity 5 | close to 'value'    | --value 3             | 1
            name,weight,valeu/a,2,7            | --capacity 6     | close to 'value'       | --value valeu         | 7
            weight,value,profit,qty/1,2,3,1    | --capacity 5     | 'value', 'profit'      | --value profit        | 3
            name,size,cost,value,qty/a,2,7,3,1 | --capacity 6     | 'size', 'cost'         | --weight size         | 3
            name,price,value/a,$2.50,3         | --capacity $3    | no column of weights   | --weight price        | 3
            name,weight,price/a,5,1/b,4,60     | --capacity 5     | 'price' are not used   | --value price         | 60
            name,weight,price/a,5,1/b,4,60     | --capacity 5     | 'price' are not used   | --value weight --quantity none | 5
            job,cost,NPV/a,5,(20)/b,4,90/c,4,(35) | --capacity 5  | 'NPV' are not used     | --value NPV           | 90
            name,cost,risk index/a,5,1/b,4,9   | --capacity 5     | are not used           | --value 3             | 9
            name,cost,rank code/a,5,1/b,4,9/c,9,9 | --capacity 5  | are not used           | --value 3             | 9
            name,weight,value,shelf/a,2,7,3    | --capacity 6     | 'shelf' are not used   | --quantity none       | 7
            name,weight,value,left/a,2,7,3 pcs | --capacity 6     | 'left' are not used    | --quantity 4          | 21
            name,weight,qty/a,2,some           | --capacity 6     | qty is not a number    | --quantity none       | 2
            name,weight,unit/a,2,box/b,3,each  | --capacity 6     | has differing units    | --ignore 3            | 5
            name\tweight/a\t1.500/b\t400       | --capacity 999   | could have a fraction  | --decimal comma       | 400
            name,weight/a,"1,500"/b,400        | --capacity 999   | could have a fraction  | --decimal point       | 400
            name;cost/a;€1,500/b;€400          | --capacity 999   | could have a fraction  | --decimal comma       | 401.50
            name,weight/a,1.5                  | --capacity 1,500 | could have a fraction  | --decimal point       | 1.5
            name,weight/a,1500                 | --capacity 2.000 | could have a fraction  | --decimal comma       | 1500
            [{"weight":2},{"name":"b"}]        | --capacity 5     | line 2: weight is missing | --skip 2           | 2
            [{"kg":2},{"kg":4}]                | --capacity 5     | only 'kg'              | --weight kg           | 4
            [{"weight":2,"data":{"gain":7}}]   | --capacity 5     | 'data.gain' are not used | --value data.gain   | 7
            name,weight/a,1/b,                 | --capacity 5     | line 3: weight is missing | --skip 3           | 1
            name,weight/a,1/big red tent,      | --capacity 5     | line 3: weight is missing | --skip 3           | 1
            name,cost/a,4//big red tent,~3     | --capacity 5     | line 4: cost is not a number | --skip 4        | 4
            name,cost/a,4/b,/first aid kit,    | --capacity 5 --skip 3 | line 4: cost is missing | --skip 4        | 4
            name,weight/a,none/b,1             | --capacity 5     | line 2: weight is not a number | --skip 2      | 1
            name,weight/a,-5/b,1               | --capacity 5     | line 2: weight is negative | --skip 2          | 1
            name,weight/a,1/Kim,May,2026       | --capacity 5     | line 3: the row has 3 cells | --skip 3         | 1
            a,3/name,weight/b,4                | --capacity 9     | line 1 could be an item | --skip 1             | 4
            2/10,5/40,4 | --capacity 10 --no-header --weight 1 --value 1 --quantity none | line 2 has 2 cells, but line 1 has 1 | --skip 1 | 10
            """)
    void aFlagSettlesIt(String file, String flags, String cause, String advice, String value) {
        Run refusal = pack(file, flags);

        refusal.failsWith(2, cause);
        advises(refusal, advice);
        packs(file, flags + " " + advice, value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name,weight,value/rice,5,3/Total,2,4/oats,6,1       | 3   | 'Total' is the label of a total | 4  | 8
            name,weight,value/a,1,2/b,2,3/합계,4,9              | 4   | '합계' is the label             | 5  | 14
            no,job,cost,value/1,a,4.3,9/2,b,1.3,4/,Total,5.7,13 | 4   | 'Total' is the label            | 13 | 26
            id,item,weight/1,a,1/Total,,1                       | 3   | 'Total' is the label            | 1  | 2
            name,weight,value/a,4,9/b,3,8/Total,0,17            | 4   | 'Total' is the label            | 17 | 34
            name,weight,brand/a,4,Total/b,3,Acme/c,2,Total      | 2,4 | other lines are in doubt too    | 3  | 9
            name,weight,value/a,1,2/b,3,4/Average,2,3           | 4   | the label of an average         | 6  | 9
            name,weight,value/a,1,2/b,2,3/c,2,3/Class mean,2,3  | 5   | 'Class mean' could sum up       | 8  | 11
            name,weight,value,qty/a,1,2,4/b,2,3,1/All,6,11,1    | 4   | 'All' could sum up              | 11 | 22
            name,weight,value/a,1,10/b,2,20/Total Gym,3,30      | 4   | 'Total Gym' could sum up        | 30 | 60
            name,weight,value/a,4,9/Camp Total,4,9/b,1,1        | 3   | could be the total of a group   | 10 | 19
            name,weight/a,1/b,2/A total,3/c,4/d,5/B total,20    | 7   | could be the total of a group   | 12 | 32
            name,weight,value/a,1,2/b,2,3/,3,5/c,9,9            | 4   | the row has no name             | 14 | 19
            id,weight/1,4/2,3/,7                                | 4   | the row has no name             | 7  | 14
            name,weight,value/a,4,9/b,1,4/c,2,2/Gesamt,7,15     | 5   | the sum of 3 others             | 15 | 30
            name,weight,value/Summe,7.1,15/a,4.0,9/b,1,4/c,2,2  | 2   | the sum of 3 others             | 15 | 30
            name,weight,value/a,4,9/b,1,5/Summe,5,14/c,3,2/d,3,2/Total,6,4 | 4 | and is in no group | 18 | 32
            품명,종류,비용/솔,주방,2/장갑,주방,3/락스,염소계,5/세제,중성,9 | 4 | '염소계' could sum up | 14 | 19
            name,cost/a,10/b,20/c,10/Total incl. VAT,44         | 5   | could sum up other rows         | 40 | 84
            name,weight,value/a,4,9/b,2,5/NULL,6,14             | 4   | the row has no name             | 14 | 28
            9/5/3/17                                            | 4   | the sum of 3 others             | 17 | 34
            name,weight/a,40/b,10/capacity,45                   | 4   | 'capacity' could describe       | 50 | 95
            name,weight/a,4/b,1/Source: Acme,26                 | 4   | could describe the table        | 5  | 31
            name,cost/a,4/b,6/Subtotal,10/Tip,1                 | 5   | stands under a total            | 10 | 11
            """)
    void aRowInDoubtIsSkippedOrAnItem(String file, String lines, String cause, String without, String with) {
        Run refusal = pack(file, "--capacity 99");

        refusal.failsWith(2, cause);
        advises(refusal, "--skip " + lines + " --item " + lines);
        packs(file, "--capacity 99 --skip " + lines, without);
        packs(file, "--capacity 99 --item " + lines, with);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 ./a;1200 ./b;3500 ./c;4708 .            | 4   | 4704
            30 src/a;50 src/b;95 src;8 doc/;140 ./    | 3   | 228
            9 /srv/a/x;20 /srv/a;5 /srv/b;40 /srv/    | 2,4 | 14
            """)
    void aFolderIsNotPackedBesideWhatItHolds(String listing, String lines, long value) {
        String file = listing.replace(' ', '\t').replace(';', '\n');
        String flags = "--capacity 5000 --no-header --weight 1 --format json";

        Run.pack(file, flags.split(" ", -1)).failsWith(2, "--skip " + lines + " ");
        assertThat(Run.pack(file, (flags + " --skip " + lines).split(" ", -1)).out())
                .startsWith("{\"value\":" + value + ",");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            12, 30, 7, 19, 25             | --capacity 50 | one row of numbers | on a line of its own | 12/30/7/19/25 | 49
            12 30 7                       | --capacity 20 --no-header | one row of numbers | on a line of its own | 12/30/7 | 19
            9 3/10 4/7 5/6 6              | --layout value-weight | the capacity before the count | swap the two | 3 9/10 4/7 5/6 6 | 17
            9/2/10 4/7 5                  | --layout value-weight | the capacity before the count | swap the two | 2/9/10 4/7 5 | 17
            4 9/10 4/7 5                  | --layout value-weight | does not count the lines | correct the count | 2 9/10 4/7 5 | 17
            a/n 1/c 6/z 7/1,7,2,1/b/n 1   | ``            | 1 items, but 3 lines follow | keep one | a/n 1/c 6/z 7/1,7,2,1 | 7
            name,weight/a,1,000           | --capacity 1000 --decimal point | line 2: the row has 3 cells | put quotes around | name,weight/a,"1,000" | 1000
            name,weight,note/a,1,000,     | --capacity 1000 --decimal point | line 2: the row has 4 cells | put quotes around | name,weight,note/a,"1,000", | 1000
            name weight value note/TV 55 2 70 | --capacity 9 | every column but the first | save the table as CSV | name,weight,value,note/TV 55,2,70, | 70
            name weight value/TV 55 2 70  | --capacity 9 | line 2: the row has 4 cells | save the table as CSV | name,weight,value/TV 55,2,70 | 70
            name,size/a,1.5 GB/b,300 MB   | --capacity 2 | line 3: size has another unit than the first item, which has 'GB' | convert all to one unit | name,size/a,1.5 GB/b,0.3 GB | 1.8
            name,size/a,1.5 GB/b,300      | --capacity 2 | line 3: size has another unit | convert all to one unit | name,size/a,1.5/b,0.3 | 1.8
            name,size/a,15 ms/b,3 m       | --capacity 20 | line 3: size has another unit | convert all to one unit | name,size/a,15 ms/b,180000 ms | 15
            name,weight,unit/a,4,kg/b,300,g | --capacity 6 | 'unit' has differing units: 'kg', 'g' | convert all to one unit | name,weight,unit/a,4,kg/b,0.3,kg | 4.3
            size,/1,GB/300,MB             | --capacity 2 | column 2 has differing units | convert all to one unit | size,/1,GB/0.3,GB | 1.3
            name;weight/a;1.5/b;2,5       | --capacity 9 | line 3: weight does not have the column's decimal point | write all numbers in one way | name;weight/a;1.5/b;2.5 | 4.0
            weight,value/1,1.2E+11        | --capacity 9 | line 2: value may have been rounded | write all its digits | weight,value/1,120000000007 | 120000000007
            weight,value/1,1000000000001  | --capacity 9 | line 2: value is beyond the limit of 1000000000000 | in a larger unit | weight,value/1,1000000000 | 1000000000
            weight/100000000000/0.01      | --capacity 9 | line 2: weight is beyond the limit of 10000000000, which holds for a column with 2 | round the column | weight/100000000000/1 | 1
            {"weights":[1,2]}             | --capacity 9 | not one list of items | write it as in [{ | [{"weight":1},{"weight":2}] | 3
            {"weight":{"0":1,"1":2}}      | --capacity 9 | not one list of items | write it as in [{ | [{"weight":1},{"weight":2}] | 3
            [[1,5],[2,6]]                 | --capacity 9 | not one list of items | write it as in [{ | [{"w":1,"v":5},{"w":2,"v":6}] | 11
            {"a":[{"w":1}],"b":{"c":[{"w":2}]}} | --capacity 9 | several lists | keep only that of the items | {"b":[{"w":2}]} | 2
            [{"w":1,"w":2}]               | --capacity 9 | 'w' comes twice | keep one | [{"w":2}] | 2
            weight/0.30000000000000004    | --capacity 9 | more than 12 decimal places | round it | weight/0.3 | 0.3
            weight,quantity/1,1000000001  | --capacity 9 | line 2: the quantity 1000000001 is beyond the limit | lower it | weight,quantity/1,99 | 9
            weight,quantity/1,1.5         | --capacity 9 | line 2: quantity is not a whole number | correct it | weight,quantity/1,2 | 2
            """)
    void aChangeToTheFileSettlesIt(
            String file, String flags, String cause, String advice, String changed, String value) {
        Run refusal = pack(file, flags);

        refusal.failsWith(2, cause);
        assertThat(refusal.err()).contains(advice);
        packs(changed, flags, value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            weight,value,qty/0,999999999999,99999999 | ``                | a profit of more than 10^18
            /                                        | ``                | the file is empty
            []                                       | ``                | the list is empty
            [{"weight":1},/{"weight":2}              | ``                | line 2: the JSON object breaks off
            weight/1/2                               | --skip 2 --item 2 | line 2: both --skip and --item
            weight/1/2                               | --skip 3-2        | '3-2' is not a line
            weight/1/2                               | --ignore note     | there is no column 'note'
            1,200/300                  | --no-header --weight 1          | such as the line 'weight'
            1,5/2,5                    | --no-header --decimal comma     | such as the line 'weight'
            """)
    void someErrorsHaveNoAnswerToLeadTo(String file, String flags, String cause) {
        pack(file, "--capacity 10 " + flags).failsWith(2, cause);
    }
}
