-- Touches each relocated library: Arrow, the number parser, Jackson (the sidecar) and SnakeYAML.
REGISTER '$JAR';

orders = LOAD 'in.jsonl' USING JsonLoader();
STORE orders INTO 'out' USING JsonStorage();
exec;

stored = LOAD 'out' USING JsonLoader();
summary = FOREACH stored GENERATE id, GetDay(at), SIZE(buyer.name), items;
DUMP summary;

prices = LOAD 'in.jsonl' USING JsonLoader('-schemaFile columns.yaml');
DUMP prices;
