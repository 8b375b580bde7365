-- Loads an array of objects as a bag and an object as a tuple. A schema may span lines.
%default SCRIPT_DIR 'pig-scripts'
REGISTER pig-arrow-json.jar;

recipes = LOAD '$SCRIPT_DIR/../testdata/recipes.json'
    USING JsonLoader('recipe:chararray,
                      ingredients: {(name:chararray)},
                      inventor: (name:chararray, age:int)');
DUMP recipes;
