-- Stores a relation as JSON. The .pig_schema file beside it lets a later LOAD go without a schema.
%default SCRIPT_DIR 'pig-scripts'
REGISTER pig-arrow-json.jar;

foods = LOAD '$SCRIPT_DIR/../testdata/foods.txt' USING PigStorage() AS (col1:chararray);
rmf target/foods
STORE foods INTO 'target/foods' USING JsonStorage();
exec;

stored = LOAD 'target/foods' USING JsonLoader();
DUMP stored;
