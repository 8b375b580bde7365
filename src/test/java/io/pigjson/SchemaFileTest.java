package io.pigjson;

import static io.pigjson.testing.Values.show;
import static io.pigjson.testing.Workspace.json;
import static org.apache.commons.lang3.StringUtils.repeat;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.math.BigInteger;
import org.junit.Rule;
import org.junit.Test;

/** Schemas from {@code -schemaFile}, above all in YAML. */
public class SchemaFileTest {
  @Rule public final Workspace files = new Workspace();

  private DirectLoad load(String name, String schema, String... lines) throws IOException {
    return files.load(
        "", "-schemaFile " + files.write(files.fresh(name).toString(), schema), lines);
  }

  private DirectLoad column(String type, String value) throws IOException {
    return load("s.yaml", "columns:\n- name: v\n  type: " + type + "\n", "{'v':" + value + "}");
  }

  private void takes(String type, String value, String pigType, String expected) throws Exception {
    assertEquals("v:" + pigType, column(type, value).schema());
    assertEquals(type, "(" + expected + ")", column(type, value).rows());
    assertEquals(type, "(null)", column(type, "null").rows());
  }

  private void misfit(String type, String value) throws IOException {
    column(type, value).assertRefused("field v", json(value));
  }

  private void ranges(String type, String pigType, String suffix, String min, String max)
      throws Exception {
    takes(type, min, pigType, min + suffix);
    takes(type, max, pigType, max + suffix);
    misfit(type, new BigInteger(min).subtract(BigInteger.ONE).toString());
    misfit(type, new BigInteger(max).add(BigInteger.ONE).toString());
  }

  @Test
  public void integersHaveTheirRanges() throws Exception {
    ranges("int8", "int", "", "-128", "127");
    ranges("int16", "int", "", "-32768", "32767");
    ranges("int32", "int", "", "-2147483648", "2147483647");
    ranges("uint8", "int", "", "0", "255");
    ranges("uint16", "int", "", "0", "65535");
    ranges("int64", "long", "L", "-9223372036854775808", "9223372036854775807");
    ranges("uint32", "long", "L", "0", "4294967295");
    ranges("uint64", "biginteger", "BI", "0", "18446744073709551615");
  }

  @Test
  public void floatsAndDecimalsHaveTheirPrecision() throws Exception {
    takes("float16", "0.1", "float", show(1638f / 16_384));
    takes("float16", "65504", "float", "65504.0F");
    takes("float32", "0.1", "float", "0.1F");
    takes("float", "0.1", "float", "0.1F");
    takes("float64", "0.1", "double", "0.1");
    takes("double", "0.1", "double", "0.1");
    takes("decimal128(5,2)", "-999.9", "bigdecimal", "-999.90BD");
    takes("decimal128(5, 2)", "'1.2300'", "bigdecimal", "1.23BD");
    takes("decimal128(38,0)", "-" + repeat("9", 38), "bigdecimal", "-" + repeat("9", 38) + "BD");
    misfit("float16", "65520");
    misfit("decimal128(5,2)", "1000");
    misfit("decimal128(5,2)", "0.001");
  }

  @Test
  public void timesHaveTheirUnits() throws Exception {
    takes("timestamp[s]", "'2026-01-02T03:04:05'", "datetime", "2026-01-02T03:04:05.000Z");
    takes("timestamp(s)", "'2026-01-02'", "datetime", "2026-01-02T00:00:00.000Z");
    takes(
        "timestamp[ms]",
        "'2026-01-02T03:04:05.678+01:00'",
        "datetime",
        "2026-01-02T03:04:05.678+01:00");
    takes("timestamp[us]", "'2026-01-02T03:04:05.678901'", "datetime", "2026-01-02T03:04:05.678Z");
    takes(
        "timestamp[ns]", "'2026-01-02T03:04:05.678901234'", "datetime", "2026-01-02T03:04:05.678Z");
    takes("date32", "'1969-12-31'", "datetime", "1969-12-31T00:00:00.000Z");
    takes("date64", "'2026-01-02'", "datetime", "2026-01-02T00:00:00.000Z");
    takes("time32[s]", "'13:05:00'", "chararray", "'13:05:00'");
    takes("time32[ms]", "'23:59:59.999'", "chararray", "'23:59:59.999'");
    takes("time64[us]", "'13:05:00.000001'", "chararray", "'13:05:00.000001'");
    takes("time64[ns]", "'13:05:00.123456789'", "chararray", "'13:05:00.123456789'");
    misfit("timestamp[s]", "'2026-01-02T03:04:05.5'");
    misfit("timestamp[ns]", "'2300-01-01T00:00:00'");
    misfit("date32", "'2026-01-02T03:04:05'");
    misfit("time32[s]", "'13:05:00.5'");
    misfit("time32[s]", "'24:00:01'");
  }

  @Test
  public void booleansTextAndBytesAreTaken() throws Exception {
    takes("bool", "true", "boolean", "true");
    takes("string", "'x'", "chararray", "'x'");
    takes("large_string", "'x'", "chararray", "'x'");
    takes("binary", "'x'", "bytearray", "b'x'");
    takes("large_binary", "'x'", "bytearray", "b'x'");
  }

  @Test
  public void columnsMayBeNested() throws Exception {
    takes("struct\n  columns:\n  - name: x\n    type: int8", "{'x':1}", "(x:int)", "(1)");
    takes("list\n  element:\n    type: int8", "[1,2]", "{(array_element:int)}", "{(1),(2)}");
    takes("map\n  value:\n    type: bool", "{'k':true}", "[boolean]", "[k#true]");
  }

  @Test
  public void aNameIsTheKeyEvenIfPigCannotSpellIt() throws Exception {
    DirectLoad load =
        load(
            "s.yml",
            "columns:\n- {name: first name, type: string}\n- {name: no, type: int8}\n- {name: order, type: int8}\n",
            "{'order':2,'no':1,'first name':'x'}");
    assertEquals("first_name:chararray,no:int,order_:int", load.schema());
    assertEquals("('x',1,2)", load.rows());
  }

  @Test
  public void aMistakeIsReportedWithItsFileAndLine() throws Exception {
    String good = "columns:\n- name: a\n  type: int8\n";
    load("s.yaml", good + "- name: b\n  type: strng\n")
        .assertRefused("s.yaml", "line 5", "strng", "string");
    load("s.yaml", good + "- name: b\n").assertRefused("line 4", "type");
    load("s.yaml", good + "- name: a\n  type: bool\n").assertRefused("line 4");
    load("s.yaml", good + "  name: b\n  type: bool\n").assertRefused("line 4");
    load("s.yaml", good + "- name: b\n  type: timestamp[h]\n")
        .assertRefused("line 5", "timestamp[h]");
    load("s.yaml", good + "- name: b\n  type: decimal128(39,2)\n").assertRefused("line 5", "38");
    load("s.yaml", good + "- name: b\n type: bool\n").assertRefused("line 5");
    load("s.yaml", "fields: []\n").assertRefused("line 1", "columns");
    files.load("", "-schemaFile " + files.path("absent.yaml"), "{}").assertRefused("absent.yaml");
  }

  @Test
  public void theFileMayHoldASchemaStringOrASidecar() throws Exception {
    assertEquals(
        "(1,(2L))", load("schema.txt", "a:int,\nt:(b:long)\n", "{'a':1,'t':{'b':2}}").rows());
    assertEquals(
        "(1.0)",
        load(".pig_schema", json("{'fields':[{'name':'a','type':25}]}"), "{'a':1}").rows());
  }
}
