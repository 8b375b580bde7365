package io.pigjson.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** What Hadoop puts around a format, without a job's start-up time. Both sides get the same. */
final class Tasks {
  private static final Configuration DEFAULTS = new Configuration();

  static {
    DEFAULTS.set("fs.file.impl", Disk.class.getName());
    DEFAULTS.set("fs.local.block.size", String.valueOf(128 << 20));
  }

  private Tasks() {}

  static Job newJob() throws IOException {
    return Job.getInstance(DEFAULTS);
  }

  static TaskAttemptContext newTask(Job job) {
    return new TaskAttemptContextImpl(
        job.getConfiguration(), new TaskAttemptID("benchmark", 1, TaskType.MAP, 0, 0));
  }

  /** Commits a task's output, reads it back with Jackson if the round checks, and deletes it. */
  static void finish(OutputFormat<?, ?> format, TaskAttemptContext task, Path output, Rows rows)
      throws IOException, InterruptedException {
    OutputCommitter committer = format.getOutputCommitter(task);
    committer.commitTask(task);
    committer.commitJob(task);
    if (rows.checking) {
      for (File part : output.toFile().listFiles((parent, name) -> name.startsWith("part-"))) {
        for (String line : Files.readAllLines(part.toPath())) {
          rows.add(JavaSides.JSON.readValue(line, Map.class));
        }
      }
    }
    FileUtils.deleteDirectory(output.toFile());
  }

  /**
   * The local disk with no checksums and no permissions. Without its native library Hadoop starts a
   * process to get or set each file's, which would hide everything else.
   */
  public static final class Disk extends RawLocalFileSystem {
    @Override
    public FileStatus getFileStatus(org.apache.hadoop.fs.Path path) throws IOException {
      FileStatus status = super.getFileStatus(path);
      return new FileStatus(
          status.getLen(),
          status.isDirectory(),
          1,
          status.getBlockSize(),
          status.getModificationTime(),
          status.getPath());
    }

    @Override
    public void setPermission(org.apache.hadoop.fs.Path path, FsPermission permission) {
      // The process's umask will do.
    }
  }
}
