-- Reads files from before and after a change: the keys moved, "score" gained decimals and "plan" is new.
%default SCRIPT_DIR 'pig-scripts'
REGISTER pig-arrow-json.jar;

-- A script that knows only the old fields still works, and -rest keeps what it does not know.
known = LOAD '$SCRIPT_DIR/../testdata/users'
    USING JsonLoader('id:long, name:chararray, score:double', '-rest others');
DUMP known;

-- Inference gives one schema that holds both versions. Old records have a null plan, filled in here.
users = LOAD '$SCRIPT_DIR/../testdata/users' USING JsonLoader();
DESCRIBE users;
upgraded = FOREACH users GENERATE id, name, score, (plan IS NULL ? 'free' : plan) AS plan;
rmf target/users
STORE upgraded INTO 'target/users' USING JsonStorage();
