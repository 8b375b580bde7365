package io.pigjson.internal.cli;

import static io.pigjson.internal.cli.Cli.json;
import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.junit.Rule;
import org.junit.Test;

/** DuckDB is the independent reader of Parquet. */
public class ConvertTest {
  /** A YAML type, a JSON value, and DuckDB's type and text for it. */
  private static final String[][] TYPES = {
    {"bool", "true", "BOOLEAN true"},
    {"int8", "-128", "TINYINT -128"},
    {"int16", "-32768", "SMALLINT -32768"},
    {"int32", "-2147483648", "INTEGER -2147483648"},
    {"int64", "-9223372036854775808", "BIGINT -9223372036854775808"},
    {"uint8", "255", "UTINYINT 255"},
    {"uint16", "65535", "USMALLINT 65535"},
    {"uint32", "4294967295", "UINTEGER 4294967295"},
    {"uint64", "18446744073709551615", "UBIGINT 18446744073709551615"},
    {"float16", "1.5", "FLOAT 1.5"},
    {"float32", "0.1", "FLOAT 0.1"},
    {"float64", "0.1", "DOUBLE 0.1"},
    {"decimal128(5,2)", "-123.45", "DECIMAL(5,2) -123.45"},
    {
      "decimal128(38,2)", "-12345678901234567890123.45", "DECIMAL(38,2) -12345678901234567890123.45"
    },
    {"timestamp[s]", "'1969-01-02T03:04:05'", "TIMESTAMP 1969-01-02 03:04:05"},
    {"timestamp[ms]", "'2026-01-02T03:04:05.006'", "TIMESTAMP 2026-01-02 03:04:05.006"},
    {"timestamp[us]", "'1969-01-02T03:04:05.000006'", "TIMESTAMP 1969-01-02 03:04:05.000006"},
    {
      "timestamp[ns]",
      "'2026-01-02T03:04:05.000000006'",
      "TIMESTAMP_NS 2026-01-02 03:04:05.000000006"
    },
    {"date32", "'1969-01-02'", "DATE 1969-01-02"},
    {"date64", "'1969-01-02'", "DATE 1969-01-02"},
    {"time32[s]", "'03:04:05'", "TIME 03:04:05"},
    {"time32[ms]", "'03:04:05.006'", "TIME 03:04:05.006"},
    {"time64[us]", "'03:04:05.000006'", "TIME 03:04:05.000006"},
    {"time64[ns]", "'03:04:05.000000006'", "TIME_NS 03:04:05.000000006"},
    {"string", "'Zoë'", "VARCHAR Zoë"},
    {"large_string", "'Zoë'", "VARCHAR Zoë"},
    {"binary", "'abc'", "BLOB abc"},
    {"large_binary", "'abc'", "BLOB abc"},
    {"list<list<int32>>", "[[1,null],[],null,[2]]", "INTEGER[][] [[1, NULL], [], NULL, [2]]"},
    {
      "map<list<int32>>",
      "{'a':[1],'b':null,'c':[]}",
      "MAP(VARCHAR, INTEGER[]) {a=[1], b=NULL, c=[]}"
    },
  };

  @Rule public final Cli cli = new Cli();

  private List<String> query(String sql) throws SQLException {
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement();
        ResultSet result = statement.executeQuery(sql.replace("~", cli.getRoot().getPath()))) {
      List<String> cells = new ArrayList<>();
      while (result.next()) {
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
          cells.add(result.getString(i));
        }
      }
      return cells;
    }
  }

  private void execute(String sql) throws SQLException {
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement()) {
      statement.execute(sql.replace("~", cli.getRoot().getPath()));
    }
  }

  /** Writes a schema, a record of values and one of nulls. */
  private void writeEveryType() throws IOException {
    StringBuilder yaml = new StringBuilder("columns:");
    StringJoiner values = new StringJoiner(",", "{", "}");
    for (int i = 0; i < TYPES.length; i++) {
      yaml.append("\n- name: c").append(i).append("\n  type: ").append(TYPES[i][0]);
      values.add(json("'c" + i + "':" + TYPES[i][1]));
    }
    cli.write("types.yaml", yaml.toString());
    cli.write("in.json", values.toString(), "{}");
  }

  @Test
  public void parquetHasEveryYamlTypeAsItsLogicalType() throws Exception {
    writeEveryType();
    cli.ok("convert", "~/in.json", "~/out.parquet", "-schemaFile", "~/types.yaml");
    List<String> expected = Arrays.stream(TYPES).map(type -> type[2]).collect(Collectors.toList());
    expected.addAll(Collections.nCopies(TYPES.length, null));
    assertEquals(
        expected,
        query("SELECT typeof(COLUMNS(*)) || ' ' || COLUMNS(*)::VARCHAR FROM '~/out.parquet'"));
  }

  @Test
  public void everyYamlTypeComesBackFromAnArrowFileAsItWas() throws IOException {
    writeEveryType();
    cli.ok("convert", "~/in.json", "~/out.arrow", "-schemaFile", "~/types.yaml");
    assertEquals(cli.read("in.json"), cli.ok("convert", "~/out.arrow", "-", "-omitNulls"));
    assertEquals("records: 2", cli.ok("check", "~/out.arrow").get(0));
  }

  @Test
  public void nestedNullsAndEmptyListsKeepTheirLevelsAcrossBatches() throws Exception {
    cli.write(
        "in.json",
        json("{'o':{'l':[{'x':1,'y':['a']},null,{'y':[]}]},'t':'1970-01-01T01:00:01+01:00'}"),
        json("{'o':{'l':[]}}"),
        json("{'o':{}}"),
        "{}");
    for (String codec : asList("snappy", "zstd", "gzip", "none")) {
      cli.ok(
          "convert",
          "~/in.json",
          "~/out.parquet",
          "-blockSize",
          "16",
          "-overwrite",
          "-compression",
          codec);
      assertEquals(
          asList(
              "{'l': [{'x': 1, 'y': [a]}, NULL, {'x': NULL, 'y': []}]}",
              "1000",
              "{'l': []}",
              null,
              "{'l': NULL}",
              null,
              null,
              null),
          query("SELECT o::VARCHAR, epoch_ms(t) FROM '~/out.parquet'"));
    }
  }

  @Test
  public void anEmptyInputWithASchemaGivesValidEmptyFiles() throws Exception {
    cli.write("in.json");
    for (String out : asList("~/out.parquet", "~/out.arrow", "~/out.csv")) {
      cli.ok("convert", "~/in.json", out, "-schema", "a:int, b:{(c:chararray)}");
    }
    assertEquals(singletonList("0"), query("SELECT count(a) + count(b) FROM '~/out.parquet'"));
    assertEquals(singletonList("a:int, b:{(c:chararray)}"), cli.ok("schema", "~/out.arrow"));
    assertEquals(singletonList("a,b"), cli.read("out.csv"));
  }

  @Test
  public void textSurvivesADictionaryThatGrowsAndOneThatOverflows() throws Exception {
    execute(
        "COPY (SELECT i, repeat('é', i % 7) || i % 5000 AS few, CASE WHEN i < 30000 THEN '' ELSE md5(i::VARCHAR) END AS many FROM range(90000) t(i)) TO '~/in.json'");
    cli.ok("convert", "~/in.json", "~/out.parquet");
    assertEquals(
        singletonList("90000"),
        query("SELECT count(*) FROM (FROM '~/in.json' INTERSECT ALL FROM '~/out.parquet')"));
  }

  @Test
  public void parquetIsSnappyByDefault() throws Exception {
    cli.withStdin(json("{'a':1}")).ok("convert", "-", "file://~/out.parquet");
    assertEquals(
        singletonList("SNAPPY"),
        query("SELECT compression FROM parquet_metadata('~/out.parquet')"));
  }

  @Test
  public void aFileIsReplacedOnlyWithOverwriteAndNeverByAFailure() throws IOException {
    cli.write("in.json", json("{'a':1}"), json("{'a':'x'}"));
    cli.write("out.jsonl", "old");
    cli.fails(2, "convert", "~/in.json", "~/out.jsonl").saying("-overwrite");
    cli.fails(1, "convert", "~/in.json", "~/out.jsonl", "-overwrite", "-schema", "a:int")
        .saying("line 2");
    assertEquals(singletonList("old"), cli.read("out.jsonl"));
    assertEquals(2, cli.getRoot().list().length);
    cli.ok("convert", "~/in.json", "~/out.jsonl", "-overwrite");
    assertEquals(asList(json("{'a':'1'}"), json("{'a':'x'}")), cli.read("out.jsonl"));
  }

  @Test
  public void aCodecsSuffixCompressesAndIsReadBack() throws Exception {
    cli.withStdin(json("{'a':1}"));
    for (String name : asList("~/out.csv.gz", "~/out.jsonl.bz2")) {
      cli.ok("convert", "-", name);
      assertEquals(singletonList(json("{'a':1}")), cli.ok("convert", name, "-"));
    }
    assertEquals(singletonList("1"), query("SELECT a FROM '~/out.csv.gz'"));
  }

  @Test
  public void anUnknownSuffixAndACutArrowFileAreRefused() throws IOException {
    cli.withStdin(json("{'a':1}")).fails(2, "convert", "-", "~/out.xlsx").saying(".parquet", "-to");
    cli.ok("convert", "-", "~/out.arrow");
    byte[] whole = Files.readAllBytes(cli.path("out.arrow"));
    Files.write(cli.path("out.arrow"), Arrays.copyOf(whole, whole.length - 20));
    cli.fails(1, "convert", "~/out.arrow", "-").saying("out.arrow is cut short");
  }
}
