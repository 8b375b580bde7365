package io.pigjson.mapreduce;

import static io.pigjson.testing.Messages.assertMentions;
import static java.util.Arrays.asList;
import static java.util.Collections.singletonMap;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertThrows;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.junit.Test;

public class JsonRecordTest {
  @Test
  public void everyKindOfValueSurvivesTheShuffleIntoAReusedRecord() throws IOException {
    JsonRecord record =
        new JsonRecord()
            .put("none", null)
            .put("numbers", asList(1, 2L, 0.5f, -0.0, BigInteger.TEN, new BigDecimal("1.50")))
            .put("at", OffsetDateTime.parse("1969-12-31T23:59:59.000001+05:30"))
            .put("inner", new JsonRecord().put("name", "Zoë").put("ok", true))
            .put("map", singletonMap("k", asList(new byte[] {-1}, null)));
    DataOutputBuffer out = new DataOutputBuffer();
    record.write(out);
    DataInputBuffer in = new DataInputBuffer();
    in.reset(out.getData(), out.getLength());
    JsonRecord copy = new JsonRecord().put("stale", 1);
    copy.readFields(in);

    assertEquals(record, copy);
    assertEquals(record.hashCode(), copy.hashCode());
    assertEquals(
        "{\"none\":null,\"numbers\":[1,2,0.5,-0.0,10,1.50],"
            + "\"at\":\"1969-12-31T23:59:59.000001+05:30\","
            + "\"inner\":{\"name\":\"Zoë\",\"ok\":true},\"map\":{\"k\":[\"/w==\",null]}}",
        copy.toString());
    assertNotEquals(record, copy.put("map", singletonMap("k", asList(new byte[] {1}, null))));
  }

  @Test
  public void aNewFieldDoesNotReachTheReadersOtherRecords() {
    List<String> shared = new ArrayList<>(asList("a"));
    JsonRecord record = new JsonRecord(shared, new ArrayList<>(asList((Object) 1)));
    assertEquals("{\"a\":3,\"b\":2}", record.put("b", 2).put("a", 3).toString());
    assertEquals(asList("a"), shared);
  }

  @Test
  public void aMistakeNamesTheField() {
    JsonRecord record = new JsonRecord().put("level", new Text("INFO"));
    assertMentions(
        assertThrows(IllegalArgumentException.class, () -> record.get("levl")).getMessage(),
        "levl",
        "[level]");
    assertMentions(
        assertThrows(IllegalArgumentException.class, () -> record.get("level", Long.class))
            .getMessage(),
        "level",
        "java.lang.Long");
    assertMentions(
        assertThrows(IOException.class, () -> record.write(new DataOutputBuffer())).getMessage(),
        "level",
        "org.apache.hadoop.io.Text");
  }
}
