import io.pigjson.arrow.JsonArrowReader;
import java.nio.file.Paths;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.VectorSchemaRoot;

/** Counts the rows of a JSON file and sums its "amount" column. */
public class SumAmounts {
  public static void main(String[] args) throws Exception {
    long rows = 0;
    long sum = 0;
    try (JsonArrowReader reader = JsonArrowReader.open(Paths.get(args[0]), "")) {
      while (reader.loadNextBatch()) {
        VectorSchemaRoot batch = reader.getVectorSchemaRoot();
        BigIntVector amounts = (BigIntVector) batch.getVector("amount");
        for (int row = 0; row < batch.getRowCount(); row++) {
          sum += amounts.get(row);
        }
        rows += batch.getRowCount();
      }
    }
    System.out.println(rows + " rows, amount " + sum);
  }
}
