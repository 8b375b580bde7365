-- Turns a CSV file of stores into typed JSON. The zip code stays text, and so keeps its leading zero.
-- PigStorage knows no quoting; for a CSV file with quoted values, use "bin/pig-arrow-json convert".
%default SCRIPT_DIR 'pig-scripts'
REGISTER pig-arrow-json.jar;

lines = LOAD '$SCRIPT_DIR/../testdata/stores.csv' USING PigStorage(',')
    AS (id:chararray, name:chararray, zip:chararray, opened:chararray, area:chararray, open_sundays:chararray);
body = FILTER lines BY id != 'id';
stores = FOREACH body GENERATE
    (int) id, name, zip, ToDate(opened, 'yyyy-MM-dd', 'UTC') AS opened, (double) area, (boolean) open_sundays;

rmf target/stores
STORE stores INTO 'target/stores' USING JsonStorage();
