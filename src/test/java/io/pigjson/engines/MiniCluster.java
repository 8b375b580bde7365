package io.pigjson.engines;

import java.io.File;
import java.io.IOException;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.junit.rules.ExternalResource;

/**
 * HDFS, with YARN or without, on 127.0.0.1: a {@code @ClassRule}. Containers get this JVM's class
 * path, so a job brings our classes in its own jar. With {@code -Dtest.log=INFO} their logs stay in
 * target/mini-cluster.
 */
public final class MiniCluster extends ExternalResource {
  private static final File HOME = new File("target/mini-cluster").getAbsoluteFile();
  private static final String QUICK_JVM = "-Xmx400m -XX:TieredStopAtLevel=1";

  private final boolean withYarn;
  private MiniDFSCluster hdfs;
  private MiniMRYarnCluster yarn;

  private MiniCluster(boolean withYarn) {
    this.withYarn = withYarn;
  }

  public static MiniCluster hdfs() {
    return new MiniCluster(false);
  }

  public static MiniCluster hdfsAndYarn() {
    return new MiniCluster(true);
  }

  public FileSystem fileSystem() throws IOException {
    return hdfs.getFileSystem();
  }

  /** A copy of the cluster's configuration, as {@code Job.getInstance} takes it. */
  public Configuration configuration() {
    return new Configuration(withYarn ? yarn.getConfig() : hdfs.getConfiguration(0));
  }

  /** The cluster's configuration, as {@code PigServer} takes it. */
  public Properties pigProperties() {
    Properties properties = new Properties();
    for (Map.Entry<String, String> entry : configuration()) {
      properties.setProperty(entry.getKey(), entry.getValue());
    }
    properties.setProperty("pig.use.overriden.hadoop.configs", "true");
    return properties;
  }

  @Override
  protected void before() throws IOException {
    System.setProperty("test.build.data", HOME.getPath());
    Configuration conf = new Configuration();
    conf.set("hadoop.tmp.dir", new File(HOME, "tmp").getPath());
    conf.setInt("dfs.namenode.fs-limits.min-block-size", 512);
    // A writer whose last block is not yet reported sleeps this long before it asks again.
    conf.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 20);
    conf.setInt("dfs.client.block.write.locateFollowingBlock.retries", 10);
    hdfs = new MiniDFSCluster.Builder(conf, new File(HOME, "dfs")).build();
    if (withYarn) {
      yarn = new MiniMRYarnCluster("mini-cluster-yarn");
      yarn.init(yarnConfiguration(hdfs.getConfiguration(0)));
      yarn.start();
    }
  }

  private static Configuration yarnConfiguration(Configuration hdfs) {
    Configuration conf = new Configuration(hdfs);
    conf.set("yarn.resourcemanager.bind-host", "127.0.0.1");
    conf.set("yarn.nodemanager.bind-host", "127.0.0.1");
    conf.set("mapreduce.jobhistory.bind-host", "127.0.0.1");
    // A node with a nearly full disk would take no containers, and jobs would wait for ever.
    conf.setBoolean("yarn.nodemanager.disk-health-checker.enable", false);
    conf.setBoolean("mapreduce.map.speculative", false);
    conf.setBoolean("mapreduce.reduce.speculative", false);
    conf.setInt("mapreduce.client.submit.file.replication", 1);

    // The rest only saves time: small JVMs, quick polling, and short waits between jobs and at
    // stop.
    conf.setFloat("yarn.scheduler.capacity.maximum-am-resource-percent", 0.5f);
    conf.setInt("yarn.nodemanager.process-kill-wait.ms", 500);
    if (System.getProperty("test.log") == null) {
      conf.setInt("yarn.nodemanager.log.retain-seconds", 0);
    }
    conf.set("yarn.app.mapreduce.am.command-opts", QUICK_JVM);
    conf.set("mapreduce.map.java.opts", QUICK_JVM);
    conf.set("mapreduce.reduce.java.opts", QUICK_JVM);
    conf.setInt("mapreduce.task.io.sort.mb", 8);
    conf.setInt("yarn.app.mapreduce.am.resource.mb", 512);
    conf.setInt("yarn.scheduler.minimum-allocation-mb", 512);
    conf.setInt("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", 100);
    conf.setInt("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", 100);
    conf.setInt("mapreduce.client.completion.pollinterval", 100);
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 100);
    return conf;
  }

  @Override
  protected void after() {
    if (yarn != null) {
      yarn.stop();
    }
    hdfs.shutdown(true);
  }
}
