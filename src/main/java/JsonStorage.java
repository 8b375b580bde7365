/**
 * {@link io.pigjson.JsonStorage} under its bare name. Pig looks in the default package before its
 * built-ins, so one REGISTER line moves a script over.
 */
@SuppressWarnings("DefaultPackage")
public final class JsonStorage extends io.pigjson.JsonStorage {
  /** Stores with the default options. */
  public JsonStorage() {}

  /**
   * Stores with options.
   *
   * @param options writing options
   */
  public JsonStorage(String options) {
    super(options);
  }
}
