package io.pigjson.internal.pig;

import io.pigjson.internal.values.ValueModel;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.joda.time.Chronology;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.chrono.ISOChronology;
import org.jspecify.annotations.Nullable;

/** Pig's classes for values. Each tuple and bag is new, and any operator may keep or change it. */
public final class PigValues implements ValueModel {
  private final TupleFactory tuples = TupleFactory.getInstance();

  // Finding a chronology costs more than making a DateTime, and offsets seldom change.
  private int lastOffset;
  private Chronology lastChronology = ISOChronology.getInstanceUTC();

  @Override
  public Object struct(List<String> names, List<@Nullable Object> values) {
    return tuples.newTupleNoCopy(values);
  }

  @Override
  @SuppressWarnings("unchecked") // every element came from struct, element or nullElement
  public Object list(List<@Nullable Object> elements) {
    return new NonSpillableDataBag((List<Tuple>) (List<?>) elements);
  }

  @Override
  public Object element(@Nullable Object value) {
    List<@Nullable Object> one = new ArrayList<>(1);
    one.add(value);
    return tuples.newTupleNoCopy(one);
  }

  /** A tuple of nulls, as Pig's operators fail on a bag that holds null. */
  @Override
  public Object nullElement(List<String> names) {
    return tuples.newTuple(names.size());
  }

  @Override
  public Object bytes(byte[] bytes) {
    return new DataByteArray(bytes);
  }

  @Override
  public Object dateTime(long epochMillis, int offsetSeconds) {
    if (offsetSeconds != lastOffset) {
      lastChronology =
          ISOChronology.getInstance(DateTimeZone.forOffsetMillis(offsetSeconds * 1000));
      lastOffset = offsetSeconds;
    }
    return new DateTime(epochMillis, lastChronology);
  }
}
