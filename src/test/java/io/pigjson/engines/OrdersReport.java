package io.pigjson.engines;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * The one script that every engine runs: inference of nested data, a partition filter, pruning, the
 * functions, a join, STORE, and LOAD again. The rows it must give are worked out here from each
 * order's number.
 */
final class OrdersReport {
  /** Small enough to cut each file of orders in several places. */
  static final int BLOCK_SIZE = 4096;

  private static final int REGIONS = 3;
  private static final int ORDERS_EACH = 100;
  private static final String[] CUSTOMERS = {"Zoë", "李雷", "Ann"};

  private OrdersReport() {}

  static void check(PigSession pig, FileSystem fs, Path directory) throws IOException {
    Path home = fs.makeQualified(directory);
    writeInput(fs, home);

    assertTrue(
        pig.run(
            "orders = LOAD '" + home + "/orders' USING JsonLoader();",
            "chosen = FILTER orders BY region != 'r0';",
            "sold = FOREACH chosen GENERATE id, region, buyer.customer AS customer, items;",
            "customers = LOAD '"
                + home
                + "/customers' USING JsonLoader('id:long, name:chararray');",
            "DEFINE Parse io.pigjson.FromJson('name:chararray, id:long');",
            "parsed = FOREACH customers GENERATE",
            "    FLATTEN(Parse(io.pigjson.ToJson(id, name))) AS (name, id);",
            "joined = JOIN sold BY customer, parsed BY id;",
            "report = FOREACH joined GENERATE sold::id AS id, region AS region, name AS name,",
            "    items AS items, SUM(items.price) AS total;",
            "STORE report INTO '" + home + "/report' USING JsonStorage();",
            "again = LOAD '" + home + "/report' USING JsonLoader();",
            "STORE again INTO '" + home + "/copy' USING JsonStorage();"));

    List<String> json = new ArrayList<>();
    List<String> rows = new ArrayList<>();
    for (int id = ORDERS_EACH; id < REGIONS * ORDERS_EACH; id++) {
      Object[] values = {id, id / ORDERS_EACH, CUSTOMERS[id % 3], id, id + 2};
      json.add(
          format(
              "{'id':%s,'region':'r%s','name':'%s','items':[{'sku':'tea','price':%s.25},"
                  + "{'sku':'jam','price':2.5}],'total':%s.75}",
              values));
      rows.add(format("(%s,r%s,%s,{(tea,%s.25),(jam,2.5)},%s.75)", values));
    }
    Collections.sort(json);
    Collections.sort(rows);
    assertEquals(json, Lines.read(fs, new Path(home, "report")));
    assertEquals(json, Lines.read(fs, new Path(home, "copy")));
    assertEquals(rows, pig.load(new Path(home, "report")));
  }

  private static void writeInput(FileSystem fs, Path home) throws IOException {
    for (int region = 0; region < REGIONS; region++) {
      List<String> orders = new ArrayList<>();
      for (int id = region * ORDERS_EACH; id < (region + 1) * ORDERS_EACH; id++) {
        orders.add(
            format(
                "{'id':%s,'note':'größe ✓ unused','buyer':{'vip':true,'customer':%s},"
                    + "'items':[{'sku':'tea','price':%s.25},{'price':2.5,'sku':'jam'}]}",
                id, id % 3, id));
      }
      Lines.write(
          fs, new Path(home, "orders/region=r" + region + "/orders.json"), orders, BLOCK_SIZE);
    }
    List<String> customers = new ArrayList<>();
    for (int id = 0; id < CUSTOMERS.length; id++) {
      customers.add(format("{'name':'%s','id':%s}", CUSTOMERS[id], id));
    }
    Lines.write(fs, new Path(home, "customers/customers.json"), customers, BLOCK_SIZE);
  }

  private static String format(String pattern, Object... values) {
    return String.format(pattern.replace('\'', '"'), values);
  }
}
