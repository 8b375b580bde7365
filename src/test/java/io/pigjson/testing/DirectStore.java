package io.pigjson.testing;

import io.pigjson.JsonStorage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.pig.ResourceSchema;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.impl.util.Utils;

/** A STORE through Pig's storer interfaces, with no job around it. */
public final class DirectStore {
  private final Path directory;
  private final String options;
  private final Job job;

  public DirectStore(Path directory, String options) throws IOException {
    this.directory = directory;
    this.options = options;
    job = DirectLoad.newJob();
    set("fs.file.impl", PlainFileSystem.class.getName());
    set("fs.file.impl.disable.cache", "true");
  }

  public DirectStore set(String property, String value) {
    job.getConfiguration().set(property, value);
    return this;
  }

  public Path store(String schema, Tuple... rows) throws IOException, InterruptedException {
    return store(new ResourceSchema(Utils.parseSchema(schema)), Arrays.asList(rows));
  }

  /** Writes and commits one task's rows, and returns the directory. The schema may be null. */
  public Path store(ResourceSchema schema, List<Tuple> rows)
      throws IOException, InterruptedException {
    UDFContext.staticDataCleanup();
    if (schema != null) {
      newStorer().checkSchema(schema);
    }
    JsonStorage storer = newStorer();
    storer.setStoreLocation(directory.toString(), job);
    TaskAttemptContext task =
        new TaskAttemptContextImpl(
            job.getConfiguration(), new TaskAttemptID("test", 1, TaskType.MAP, 0, 0));
    OutputFormat<?, ?> format = storer.getOutputFormat();
    OutputCommitter committer = format.getOutputCommitter(task);
    RecordWriter<?, ?> writer = format.getRecordWriter(task);
    try {
      storer.prepareToWrite(writer);
      for (Tuple row : rows) {
        storer.putNext(row);
      }
    } finally {
      writer.close(task);
    }
    committer.commitTask(task);
    committer.commitJob(task);
    if (schema != null) {
      newStorer().storeSchema(schema, directory.toString(), job);
    }
    newStorer().cleanupOnSuccess(directory.toString(), job);
    return directory;
  }

  private JsonStorage newStorer() {
    JsonStorage storer = new JsonStorage(options);
    storer.setStoreFuncUDFContextSignature("store");
    return storer;
  }

  /** The local disk without checksum files, and without a chmod process for each new file. */
  public static final class PlainFileSystem extends RawLocalFileSystem {
    @Override
    public void setPermission(org.apache.hadoop.fs.Path path, FsPermission permission) {
      // The process's umask will do.
    }
  }
}
