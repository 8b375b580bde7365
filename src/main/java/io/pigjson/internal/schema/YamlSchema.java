package io.pigjson.internal.schema;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Reads and writes YAML {@code columns:} schemas. It reads YAML's node tree, which keeps line
 * numbers and leaves a column named {@code no} or {@code 007} as text.
 */
public final class YamlSchema {
  private static final List<String> UNITS = Arrays.asList("s", "ms", "us", "ns");
  private static final Pattern SCALAR =
      Pattern.compile(
          "(\\w+)\\s*(?:[\\[(]\\s*(\\w+)\\s*(?:,\\s*(?:tz=)?([^\\])\\s]+)\\s*)?[\\])])?");
  private static final Pattern SHORTHAND = Pattern.compile("(list|map)\\s*<\\s*(.+?)\\s*>");
  private static final int MAX_COLUMNS = 100_000;
  private static final int MAX_DEPTH = 300;

  /** Counted because aliases let a short file describe an endless or enormous schema. */
  private int columns;

  private YamlSchema() {}

  /** Parses a schema, or refuses with the line at fault. */
  public static Type parse(String text) {
    LoaderOptions limits = new LoaderOptions();
    limits.setNestingDepthLimit(2 * MAX_DEPTH);
    Node root;
    try {
      root = new Yaml(limits).compose(new StringReader(text));
    } catch (YAMLException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    if (root == null) {
      throw new IllegalArgumentException("line 1: wanted columns:");
    }
    return new YamlSchema().struct(required(root, entries(root), "columns"), 0);
  }

  private Type struct(Node list, int depth) {
    if (!(list instanceof SequenceNode) || ((SequenceNode) list).getValue().isEmpty()) {
      throw mistake(list, "wanted a list of columns, each with a name and a type");
    }
    List<Field> fields = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (Node column : ((SequenceNode) list).getValue()) {
      String name = text(required(column, entries(column), "name"));
      if (!names.add(name)) {
        throw mistake(column, "a second column is named " + name);
      }
      fields.add(Field.of(name, type(column, depth)));
    }
    return Type.struct(fields);
  }

  private Type type(Node column, int depth) {
    if (++columns > MAX_COLUMNS || depth > MAX_DEPTH) {
      throw mistake(column, "too many columns or levels");
    } else if (column instanceof ScalarNode) {
      return inline(column, text(column));
    }
    Map<String, Node> entries = entries(column);
    Node word = required(column, entries, "type");
    switch (text(word)) {
      case "struct":
        return struct(required(column, entries, "columns"), depth + 1);
      case "list":
        return Type.list(type(required(column, entries, "element"), depth + 1));
      case "map":
        return Type.map(type(required(column, entries, "value"), depth + 1));
      default:
        return inline(word, text(word));
    }
  }

  private static Type inline(Node place, String spelling) {
    Matcher shorthand = SHORTHAND.matcher(spelling);
    if (shorthand.matches()) {
      String inner = shorthand.group(2);
      return shorthand.group(1).equals("list")
          ? Type.list(inline(place, inner))
          : Type.map(inline(place, inner.replaceFirst("^string\\s*,\\s*", "")));
    }
    try {
      return scalar(spelling);
    } catch (IllegalArgumentException e) {
      throw mistake(place, "type '" + spelling + "': " + e.getMessage());
    }
  }

  private static Type scalar(String spelling) {
    Matcher parts = SCALAR.matcher(spelling.trim());
    String word = parts.matches() ? parts.group(1).toLowerCase(Locale.ROOT) : spelling;
    Kind kind =
        word.equals("float")
            ? Kind.FLOAT32
            : word.equals("double") ? Kind.FLOAT64 : Kind.fromYamlName(word);
    if (kind == null) {
      List<String> known =
          Arrays.stream(Kind.values()).map(Kind::yamlName).collect(Collectors.toList());
      throw new IllegalArgumentException("unknown." + Names.suggestion(word, known));
    }
    String first = parts.group(2);
    String second = parts.group(3);
    int digits = 3 * UNITS.indexOf(first);
    switch (kind) {
      case DECIMAL:
        check(second != null && (first + second).matches("\\d{2,6}"), "write decimal128(p,s)");
        return Type.decimal(Integer.parseInt(first), Integer.parseInt(second));
      case TIMESTAMP:
        check(digits >= 0, "write timestamp[s], timestamp[ms], timestamp[us] or timestamp[ns]");
        return Type.timestamp(digits, second);
      case TIME32:
      case TIME64:
        check(
            digits >= 0 && second == null && Type.time(digits).kind() == kind,
            "write time32[s], time32[ms], time64[us] or time64[ns]");
        return Type.time(digits);
      case STRUCT:
      case LIST:
      case MAP:
        throw new IllegalArgumentException("needs its columns:, element: or value:");
      default:
        check(first == null, "takes no parameter");
        return Type.of(kind);
    }
  }

  private static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  private static Map<String, Node> entries(Node node) {
    if (!(node instanceof MappingNode)) {
      throw mistake(node, "wanted key: value pairs");
    }
    Map<String, Node> entries = new LinkedHashMap<>();
    for (NodeTuple entry : ((MappingNode) node).getValue()) {
      String key = text(entry.getKeyNode());
      if (entries.put(key, entry.getValueNode()) != null) {
        throw mistake(entry.getKeyNode(), key + ": is given twice; is a '-' missing?");
      }
    }
    return entries;
  }

  private static Node required(Node owner, Map<String, Node> entries, String key) {
    Node value = entries.get(key);
    if (value == null) {
      throw mistake(owner, "wanted " + key + ":, found " + String.join(", ", entries.keySet()));
    }
    return value;
  }

  private static String text(Node node) {
    if (!(node instanceof ScalarNode)) {
      throw mistake(node, "wanted one word");
    }
    return ((ScalarNode) node).getValue();
  }

  private static IllegalArgumentException mistake(Node node, String what) {
    return new IllegalArgumentException(
        "line " + (node.getStartMark().getLine() + 1) + ": " + what);
  }

  /** The YAML of a schema. Columns are named by their keys. */
  public static String format(Type schema) {
    DumperOptions style = new DumperOptions();
    style.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
    style.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
    return new Yaml(style).dump(Collections.singletonMap("columns", columnsOf(schema)));
  }

  private static List<Map<String, Object>> columnsOf(Type struct) {
    List<Map<String, Object>> columns = new ArrayList<>();
    for (Field field : struct.fields()) {
      Map<String, Object> column = new LinkedHashMap<>();
      column.put("name", field.key());
      column.putAll(entriesOf(field.type()));
      columns.add(column);
    }
    return columns;
  }

  private static Map<String, Object> entriesOf(Type type) {
    Map<String, Object> entries = new LinkedHashMap<>();
    entries.put("type", spell(type));
    if (type.kind() == Kind.STRUCT) {
      entries.put("columns", columnsOf(type));
    } else if (type.kind() == Kind.LIST || type.kind() == Kind.MAP) {
      entries.put(type.kind() == Kind.LIST ? "element" : "value", entriesOf(type.element()));
    }
    return entries;
  }

  /** What follows {@code type:} for this type. */
  public static String spell(Type type) {
    String name = type.kind().yamlName();
    switch (type.kind()) {
      case DECIMAL:
        return name + "(" + type.precision() + "," + type.scale() + ")";
      case TIMESTAMP:
      case TIME32:
      case TIME64:
        String zone = type.zone() == null ? "" : ", tz=" + type.zone();
        return name + "[" + UNITS.get(type.scale() / 3) + zone + "]";
      default:
        return name;
    }
  }
}
