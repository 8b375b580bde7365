-- Loads nested JSON with no schema, sums it, stores the sums as JSON and loads them again.
--   bin/pig-arrow-json run pig-scripts/quickstart.pig
%default SCRIPT_DIR 'pig-scripts'
REGISTER pig-arrow-json.jar;

orders = LOAD '$SCRIPT_DIR/../testdata/quickstart.jsonl' USING JsonLoader();
DESCRIBE orders;
DUMP orders;

items = FOREACH orders GENERATE customer.city AS city, FLATTEN(items.price) AS price;
totals = FOREACH (GROUP items BY city) GENERATE group AS city, SUM(items.price) AS total;

rmf target/quickstart
STORE totals INTO 'target/quickstart' USING JsonStorage();
exec;

stored = LOAD 'target/quickstart' USING JsonLoader();
DUMP stored;
