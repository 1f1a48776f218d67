package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code pack} reads. A slash stands for a line's end. */
class ItemFilesTest {
    static Run pack(String file, String flags) {
        return Run.pack(
                file.replace('/', '\n'), (flags + " --format json").strip().split(" +"));
    }

    static void packs(String file, String flags, String value) {
        Run run = pack(file, flags);
        assertThat(run.out()).as(run.err()).startsWith("{\"value\":" + value + ",");
        assertThat(run.err()).startsWith("weight: ").hasLineCount(1);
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
                "/[{\"weight\":0.10,\"value\":1},{\"value\":2,\"weight\":0.200},{\"weight\":\"0.25\",\"value\":2}]",
                "{\"w\":0.10,\"v\":1,\"tags\":[\"a\",[]]}/{\"w\":0.2,\"v\":2,\"by\":{\"name\":null}}/{\"w\":0.25,\"v\":2}",
                "```json/[{\"w\":0.10,\"v\":1},{\"w\":0.2,\"v\":2}]/```",
                "weight,no,value/0.10,1,1/0.20,2,2/0.25,3,2/0.55,Ｔｏｔａｌ,5",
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
            name,weight,value,rating/a,1,4,Good/b,5,2,Average/c,2,8,Poor | --capacity 3    | 12
            name,weight,value,fit/a,1,4,S/b,5,2,M/c,2,8,L            | --capacity 3        | 12
            품명,수량,단위,무게,가치/라면,3,개,1,5/쌀,1,포,5,7       | --capacity 8        | 22
            {"data":{"rows":[{"weight":4}]},"page":1}                | --capacity 8        | 4
            name,weight,unit,value/a,1,kg,4/b,5,Kgs,2                | --capacity 3        | 4
            Row,name,weight/1,a,4/2,b,5/3,c,6                        | --capacity 9        | 9
            name,weight,item id/a,4,701/b,5,007                      | --capacity 9        | 9
            1 4 9/2 5 7/3 6 6                 | --capacity 9 --no-header --weight 2 --value 3 | 16
            name,weight,value/a,4,9/b,1,5//Note: weights in kg       | --capacity 5        | 14
            name,weight,value/a,4,9/b,1,5/,,/"Prices, as of May",,/more,, | --capacity 5   | 14
            name,weight/a,4/b,1/※ 포장 제외                          | --capacity 5        | 5
            weight/4/1/(2 rows)                                      | --capacity 5        | 5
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
    @ValueSource(strings = {"item,weight", "Product Name,weight", "품명,무게", "gear,weight"})
    void namesAreShown(String header) {
        assertThat(pack("no," + header + "/1,tent,2", "--capacity 2").out()).contains("\"name\":\"tent\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            no,job,cost,value/1,a,4,9/2,b,1,5/3,Total,5,14/           | 4
            no,job,cost,value/1,a,4,9/2,b,1,5/,Subtotal,5,14/1,c,3,2/2,d,3,2/,Subtotal,6,4/,Grand total,11,18 | 4,7-8
            품명,무게,가치/텐트,4,9/버너,1,5/계,5,14                  | 4
            품명,무게/쌀,4/김,1/식비 합계,5/컵,3/칼,2/도구 소계,5/총계,10 | 4,7-8
            name,weight,value/Total weight,3,5/a,1,2/b,2,3            | 2
            name,weight,value/a,4,9/b,1,-2/**TOTAL:**,5,7             | 4
            name,weight/x,9/a,1/b,2/Food total,3/y,9                  | 5
            weight,value,season/1,4,Fall/1,4,x/2,8,Total              | 4
            weight,value,/1,4,/1,4,/2,8,Sum                           | 4
            no,name,weight/1,a,1/2,b,2/합계,2 items,3                 | 4
            name,weight,value,qty/a,1,2,4/b,2,3,1/Total,6,11,         | 4
            name,weight,value/a,4,9/b,3,8/Total,,17                   | 4
            name,cost,value,qty,amount/a,1,2,4,4/b,2,3,1,2/Total,,,5,6 | 4
            name,cost,value/a,900,2/b,800,3/c,7,1/Total,"1,707 USD",6 | 5
            name;weight/a;1,5/b;2,25/Total;3,75                       | 4
            """)
    void aTotalIsLeftOutAsIfItsLineWereEmpty(String file, String totals) {
        String[] lines = file.split("/", -1);
        for (String line : totals.split("[,-]", -1)) {
            lines[Integer.parseInt(line) - 1] = "";
        }
        Run clean = pack(String.join("/", lines), "--capacity 99");

        Run run = pack(file, "--capacity 99");

        assertThat(run.out()).as(run.err()).isEqualTo(clean.out()).startsWith("{\"value\":");
        assertThat(run.err()).contains(" " + totals + " (total)");
    }

    @Test
    void oneLineSaysHowTheFileWasRead() {
        Run run = pack(
                "Plan/No,Job,Cost,Benefit,Owner/1,a,4,9,Kim/2,b,1,5,Lee/3,c,,,/,Total,5,14//Note: draft",
                "--capacity 4 --skip 5");

        assertThat(run.err())
                .isEqualToIgnoringNewLines("weight: 'Cost', value: 'Benefit', name: 'Job'; not used: 'No', 'Owner',"
                        + " line 1 (title), line 6 (total), line 8 (note), line 5 (skipped)");
    }

    @Test
    void aFileWhoseNameIsALabelIsAnItem() {
        assertThat(Run.pack(
                                "4\tmain.py\n4\tmean.py\n8\tsum.py\n12\tTotal Recall.mkv\n20\t./total\n",
                                "--capacity",
                                "99",
                                "--no-header",
                                "--weight",
                                "1")
                        .lines())
                .anyMatch(line -> line.matches(" *total +5 +48 +48"));
    }

    @Test
    void aJsonItemIsKnownByItsLineOrElseByItsPlace() {
        String file =
                "{\"capacity\": 2, \"items\": [/{\"name\": \"a\", \"size\": 9},/{\"name\": \"b\", \"size\": 1.250}]}";

        assertThat(pack(file, "").out()).contains("\"value\":1.25,", "[{\"line\":3,\"name\":\"b\"");
        assertThat(pack(file.replace("/", ""), "").out()).contains("[{\"line\":2,\"name\":\"b\"");
    }

    @Test
    void aSlashInALabelsUnitMakesNoPath() {
        Run run = Run.pack("품명,비용\n쌀,100\n김 │ 햄,250\n합계(원/월),350", "--capacity", "700");

        assertThat(run.out()).contains("김 │ 햄", "unused: 350");
    }

    @Test
    void aSkippedRowMaySpanLines() {
        packs("name,weight/a,1/\"all/of them\",9/b,2", "--capacity 99 --skip 3", "3");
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
