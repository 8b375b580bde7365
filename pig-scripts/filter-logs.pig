-- Keeps the log records of one level. The field "timestamp" takes the key "@timestamp".
--   bin/pig-arrow-json run pig-scripts/filter-logs.pig -param LEVEL=WARN
%default SCRIPT_DIR 'pig-scripts'
%default LEVEL 'ERROR'
REGISTER pig-arrow-json.jar;

logs = LOAD '$SCRIPT_DIR/../testdata/logs.jsonl'
    USING JsonLoader('timestamp:datetime, level:chararray, service:chararray, message:chararray');
wanted = FILTER logs BY level == '$LEVEL';
DUMP wanted;
