package io.pigjson.internal.hadoop;

import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.OptionParser;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/**
 * What one task reads: a range of a file, or several small files. As a {@link FileSplit} it has the
 * path and start of its first part, and the length of all.
 */
public final class JsonSplit extends FileSplit {
  private final List<Piece> pieces = new ArrayList<>();

  /** For Hadoop, which calls {@link #readFields} next. */
  public JsonSplit() {}

  JsonSplit(Path path, List<Part> parts, String[] hosts) {
    super(
        path,
        parts.isEmpty() ? 0 : parts.get(0).start(),
        parts.stream().mapToLong(Part::length).sum(),
        hosts);
    parts.forEach(part -> pieces.add(new Piece(part)));
  }

  /** The parts of a split, which may also be a plain {@link FileSplit} that a caller has made. */
  static List<Part> partsOf(InputSplit split, Configuration conf) throws IOException {
    List<Part> parts = new ArrayList<>();
    if (split instanceof JsonSplit) {
      Codecs codecs = new Codecs(conf);
      for (Piece piece : ((JsonSplit) split).pieces) {
        parts.add(piece.toPart(conf, codecs));
      }
    } else {
      FileSplit range = (FileSplit) split;
      Part file = Part.of(HadoopFile.of(range.getPath(), conf));
      parts.add(file.range(range.getStart(), range.getStart() + range.getLength()));
    }
    return parts;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    super.write(out);
    out.writeInt(pieces.size());
    for (Piece piece : pieces) {
      piece.write(out);
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    pieces.clear();
    for (int count = in.readInt(); count > 0; count--) {
      pieces.add(new Piece(in));
    }
  }

  /** A {@link Part} that can travel. */
  private static final class Piece {
    private final String path;
    private final long fileLength;
    private final long start;
    private final long end;
    private final String storedOptions;
    private final Map<String, @Nullable String> partitions;

    Piece(Part part) {
      path = part.source().path();
      fileLength = part.source().length();
      start = part.start();
      end = part.end();
      storedOptions = part.storedOptions().toString();
      partitions = part.partitions();
    }

    Piece(DataInput in) throws IOException {
      path = WritableUtils.readString(in);
      fileLength = in.readLong();
      start = in.readLong();
      end = in.readLong();
      storedOptions = WritableUtils.readString(in);
      partitions = new LinkedHashMap<>();
      for (int count = in.readInt(); count > 0; count--) {
        partitions.put(WritableUtils.readString(in), WritableUtils.readString(in));
      }
    }

    void write(DataOutput out) throws IOException {
      WritableUtils.writeString(out, path);
      out.writeLong(fileLength);
      out.writeLong(start);
      out.writeLong(end);
      WritableUtils.writeString(out, storedOptions);
      out.writeInt(partitions.size());
      for (Map.Entry<String, @Nullable String> partition : partitions.entrySet()) {
        WritableUtils.writeString(out, partition.getKey());
        WritableUtils.writeString(out, partition.getValue());
      }
    }

    Part toPart(Configuration conf, Codecs codecs) throws IOException {
      Path file = new Path(path);
      FileStatus status = new FileStatus(fileLength, false, 0, 0, 0, file);
      return new Part(
          new HadoopFile(file.getFileSystem(conf), status, codecs),
          start,
          end,
          partitions,
          OptionParser.parse(storedOptions, Option.Use.WRITE));
    }
  }
}
