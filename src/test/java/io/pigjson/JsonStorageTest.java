package io.pigjson;

import static io.pigjson.testing.Messages.assertMentions;
import static io.pigjson.testing.Values.bag;
import static io.pigjson.testing.Values.show;
import static io.pigjson.testing.Values.tuple;
import static io.pigjson.testing.Workspace.json;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.DirectStore;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Collections;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.pig.data.DataByteArray;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.junit.Rule;
import org.junit.Test;

/** What is written, under each option. */
public class JsonStorageTest {
  private static final DateTime NOON =
      new DateTime(2026, 1, 2, 12, 0, DateTimeZone.forOffsetHours(1));

  @Rule public final Workspace files = new Workspace();

  private Path store(String schema, String options, Object... values) throws Exception {
    return new DirectStore(files.fresh("out"), options).store(schema, tuple(values));
  }

  /** The row is written as this line, and comes back from it. */
  private void writes(String line, String schema, String options, Object... values)
      throws Exception {
    Path out = store(schema, options, values);
    assertEquals(json(line) + "\n", Workspace.read(out.resolve("part-m-00000")));
    assertEquals(show(tuple(values)), DirectLoad.of(out).rows());
  }

  @Test
  public void aRecordIsOneLineInSchemaOrder() throws Exception {
    writes(
        "{'z':1,'a':null,'s':'é\\n\\'\\\\\\u0001'}",
        "z:int,a:int,s:chararray",
        "",
        1,
        null,
        "é\n\"\\\u0001");
    writes("{'t':'2026-01-02T12:00:00.000+01:00'}", "t:datetime", "", NOON);
    writes(
        "{'f':'NaN','d':'-Infinity'}", "f:float,d:double", "", Float.NaN, Double.NEGATIVE_INFINITY);
  }

  @Test
  public void localFilesHaveHadoopsPermissionsAndChecksums() throws Exception {
    Path out =
        new DirectStore(files.path("out"), "")
            .set("fs.file.impl", LocalFileSystem.class.getName())
            .set("fs.permissions.umask-mode", "027")
            .store("n:int", tuple(1));
    for (String name : new String[] {"part-m-00000", ".part-m-00000.crc", ".pig_schema"}) {
      assertEquals(
          name,
          "rw-r-----",
          PosixFilePermissions.toString(Files.getPosixFilePermissions(out.resolve(name))));
    }
  }

  @Test
  public void mapValuesAreRealJson() throws Exception {
    writes("{'m':{'k':9}}", "m:[int]", "", Collections.singletonMap("k", 9));
    writes(
        "{'m':{'k':[{'x':1}]}}", "m:[{(x:int)}]", "", Collections.singletonMap("k", bag(tuple(1))));
    writes(
        "{'m':{'k':[1,{'j':true}]}}",
        "m:[]",
        "",
        Collections.singletonMap("k", bag(tuple(1L), tuple(Collections.singletonMap("j", true)))));
  }

  @Test
  public void aBagOfArrayElementsOrUnderBareArraysIsABareArray() throws Exception {
    writes("{'b':[{'x':'a'}]}", "b:{(x:chararray)}", "", bag(tuple("a")));
    writes(
        "{'b':['a',null]}",
        "b:{(array_element:chararray)}",
        "",
        bag(tuple("a"), tuple((Object) null)));
    writes(
        "{'b':['a'],'c':[{'x':1,'y':2}]}",
        "b:{(x:chararray)},c:{(x:int,y:int)}",
        "-bareArrays",
        bag(tuple("a")),
        bag(tuple(1, 2)));
  }

  @Test
  public void omitNullsLeavesOutFieldsAndKeepsAMapsEntries() throws Exception {
    writes(
        "{'t':{},'m':{'k':null}}",
        "a:int,t:(x:int),m:[int]",
        "-omitNulls",
        null,
        tuple((Object) null),
        Collections.singletonMap("k", null));
    writes("{}", "a:int", "-omitNulls", (Object) null);
  }

  @Test
  public void shortNamesAreUsedWhereTheyStayUnique() throws Exception {
    writes(
        "{'a::id':1,'b::id':2,'x':3}", "a::id:int,b::id:int,c::b::x:int", "-shortNames", 1, 2, 3);
  }

  @Test
  public void keyNamesTheKeyAtAnyDepth() throws Exception {
    writes(
        "{'@a':1,'b':[{'p q':2}]}",
        "a:int,b:{(x:int)}",
        "-key a=@a -key \"b.x=p q\"",
        1,
        bag(tuple(2)));
    writes("{'b':1,'a':2}", "a:int,b:int", "-key a=b -key b=a", 1, 2);
    assertMentions(
        assertThrows(IOException.class, () -> store("a:int", "-key nope=x", 1)).getMessage(),
        "nope");
    assertMentions(
        assertThrows(IOException.class, () -> store("a:int,b:int", "-key a=b", 1, 2)).getMessage(),
        "-key");
  }

  @Test
  public void aKeyGivenOnLoadAddsToTheKeysThatWereStored() throws Exception {
    Path out = store("a:int,b:int", "-key a=x -key b=y", 1, 2);
    assertEquals("(1,2)", DirectLoad.of(out, "a:int,c:int", "-key c=y").rows());
  }

  @Test
  public void aPatternWithNoOffsetKeepsTheInstant() throws Exception {
    writes(
        "{'t':'02/01/2026 12:00'}",
        "t:datetime",
        "-timestampFormat \"dd/MM/yyyy HH:mm\" -timezone Europe/Oslo",
        NOON);
    Path out = store("t:datetime", "-timestampFormat yyyyMMddHHmm", NOON);
    assertEquals(Collections.singletonList(json("{'t':'202601021100'}")), Workspace.linesIn(out));
    assertEquals(
        "(2026-01-02T11:00:00.000Z)",
        DirectLoad.of(out).set("pig.datetime.default.tz", "+08:00").rows());
  }

  @Test
  public void asMapWritesTheMapAsTheRecord() throws Exception {
    writes("{'k':1}", "m:[int]", "-asMap", Collections.singletonMap("k", 1));
    writes(
        "{'m':{'k':1}}",
        "m:[]",
        "-asMap",
        Collections.singletonMap("m", Collections.singletonMap("k", 1L)));
    writes("null", "m:[]", "-asMap", (Object) null);
    assertMentions(
        assertThrows(IOException.class, () -> store("a:int", "-asMap", 1)).getMessage(), "-asMap");
  }

  @Test
  public void bytesThatAreNotTextNeedBase64() throws Exception {
    DataByteArray bytes = new DataByteArray(new byte[] {0, -1});
    assertMentions(
        assertThrows(IOException.class, () -> store("t:(raw:bytearray)", "", tuple(bytes)))
            .getMessage(),
        "t.raw",
        "-binary base64");
    writes("{'raw':'AP8='}", "raw:bytearray", "-binary base64", bytes);
  }

  @Test
  public void aBagOrATupleWithNoSchemaComesBack() throws Exception {
    writes(
        "{'b':[{'val_0':1,'val_1':'x'},{'val_0':null},{}],'t':{'val_0':true}}",
        "b:bag{},t:tuple()",
        "",
        bag(tuple(1L, "x"), tuple((Object) null), tuple()),
        tuple(true));
  }

  @Test
  public void aRelationWithNoSchemaIsStored() throws Exception {
    Path out =
        new DirectStore(files.path("out"), "")
            .store(null, Arrays.asList(tuple(new DataByteArray("a"), 1), tuple("b")));
    assertEquals(
        Arrays.asList(json("{'val_0':'a','val_1':1}"), json("{'val_0':'b'}")),
        Workspace.linesIn(out));
    assertEquals("('a',1L) ('b',null)", DirectLoad.of(out).rows());
  }

  @Test
  public void aTupleLongerThanItsSchemaIsRefused() {
    assertMentions(
        assertThrows(IOException.class, () -> store("pair:(x:int)", "", tuple(1, 2))).getMessage(),
        "pair",
        "2");
  }
}
