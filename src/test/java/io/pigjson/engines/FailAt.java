package io.pigjson.engines;

import java.io.IOException;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.UDFContext;

/** Fails a task's first attempt at the given id; until then, returns the attempt's number. */
public class FailAt extends EvalFunc<Integer> {
  private final Long id;

  public FailAt(String id) {
    this.id = Long.valueOf(id);
  }

  @Override
  public Integer exec(Tuple input) throws IOException {
    String name = UDFContext.getUDFContext().getJobConf().get(MRJobConfig.TASK_ATTEMPT_ID);
    int attempt = TaskAttemptID.forName(name).getId();
    if (attempt == 0 && id.equals(input.get(0))) {
      throw new IOException("planned failure at " + id);
    }
    return attempt;
  }
}
