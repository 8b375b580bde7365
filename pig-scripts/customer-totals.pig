-- Totals each customer's sales. The sales file is empty, so every customer has 0.00. For a day with sales:
--   bin/pig-arrow-json run pig-scripts/customer-totals.pig -param SALES=sales.jsonl
%default SCRIPT_DIR 'pig-scripts'
%default SALES 'no-sales.jsonl'
REGISTER pig-arrow-json.jar;

customers = LOAD '$SCRIPT_DIR/../testdata/customers.jsonl' USING JsonLoader();
-- An empty file has nothing to infer from, so its schema is declared.
sales = LOAD '$SCRIPT_DIR/../testdata/$SALES' USING JsonLoader('customer_id:long, amount:bigdecimal');

joined = JOIN customers BY id LEFT OUTER, sales BY customer_id;
amounts = FOREACH joined GENERATE id AS id, name AS name, (amount IS NULL ? (bigdecimal) '0.00' : amount) AS amount;
totals = FOREACH (GROUP amounts BY (id, name)) GENERATE FLATTEN(group) AS (id, name), SUM(amounts.amount) AS total;
by_id = ORDER totals BY id;
DUMP by_id;
