-- Finds what changed between two snapshots of a menu. Key order, and null or absent, make no difference.
%default SCRIPT_DIR 'pig-scripts'
REGISTER pig-arrow-json.jar;
IMPORT '$SCRIPT_DIR/snapshot-diff.macro';

monday = LOAD '$SCRIPT_DIR/../testdata/snapshots/monday.jsonl'
    USING JsonLoader('id:long, food:chararray, price:double');
tuesday = LOAD '$SCRIPT_DIR/../testdata/snapshots/tuesday.jsonl'
    USING JsonLoader('id:long, food:chararray, price:double');
changes = snapshot_diff(monday, tuesday, 'id');

rmf target/changes
STORE changes INTO 'target/changes' USING JsonStorage('-shortNames');
