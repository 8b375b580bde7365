-- Loads flat records with a declared schema.
%default SCRIPT_DIR 'pig-scripts'
REGISTER pig-arrow-json.jar;

meals = LOAD '$SCRIPT_DIR/../testdata/meals.json'
    USING JsonLoader('food:chararray, person:chararray, amount:int');
DUMP meals;
