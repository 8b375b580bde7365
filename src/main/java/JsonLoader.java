/**
 * {@link io.pigjson.JsonLoader} under its bare name. Pig looks in the default package before its
 * built-ins, so one REGISTER line moves a script over.
 */
@SuppressWarnings("DefaultPackage")
public final class JsonLoader extends io.pigjson.JsonLoader {
  /** Takes the schema from a {@code .pig_schema} or from {@code AS}, or else infers it. */
  public JsonLoader() {}

  /**
   * Takes a schema, or options.
   *
   * @param schemaOrOptions a Pig schema string, or options if it starts with a dash
   */
  public JsonLoader(String schemaOrOptions) {
    super(schemaOrOptions);
  }

  /**
   * Takes a schema and options.
   *
   * @param schema a Pig schema string, or "" for none
   * @param options reading options
   */
  public JsonLoader(String schema, String options) {
    super(schema, options);
  }
}
