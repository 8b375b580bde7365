package io.pigjson.internal.schema;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** How keys and names relate: loosely equal keys, names that Pig can spell, and near misses. */
public final class Names {
  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

  /** The keywords of Pig's lexer, and the commands that Grunt takes at the start of a line. */
  private static final Set<String> RESERVED =
      new HashSet<>(
          Arrays.asList(
              ("all and arrange as asc assert bag bigdecimal biginteger boolean by bytearray cache"
                      + " case chararray cogroup cross cube datetime define dense desc distinct"
                      + " double else end eq false filter flatten float foreach full generate group"
                      + " gt gte if import in inner input int into invoke is join left limit load"
                      + " long lt lte map mapreduce matches native neq not null onschema or order"
                      + " otherwise outer output parallel partition rank register returns right"
                      + " rollup sample ship split stderr stdin stdout store stream then through"
                      + " true tuple union using void when")
                  .split(" ")));

  private Names() {}

  /** A key without its case and punctuation. Keys with the same, non-empty result are near. */
  public static String loose(String key) {
    StringBuilder kept = new StringBuilder(key.length());
    for (int i = 0; i < key.length(); ) {
      int code = key.codePointAt(i);
      i += Character.charCount(code);
      if (Character.isLetterOrDigit(code)) {
        kept.appendCodePoint(Character.toLowerCase(code));
      }
    }
    return kept.toString();
  }

  /** The type with every field given a unique name that a FOREACH can use. Keys stay. */
  public static Type spellForPig(Type type) {
    return type.mapStructs(struct -> Type.struct(spellAfter(new ArrayList<>(), struct.fields())));
  }

  /** {@code kept} as they are, followed by {@code added} under unique names that Pig can spell. */
  public static List<Field> spellAfter(List<Field> kept, List<Field> added) {
    Set<String> taken = new HashSet<>();
    kept.forEach(field -> taken.add(field.name()));
    // A key that needs no change has the first claim to its name.
    boolean[] stays = new boolean[added.size()];
    for (int i = 0; i < stays.length; i++) {
      String name = added.get(i).name();
      stays[i] = name.equals(spell(name)) && taken.add(name);
    }
    List<Field> all = new ArrayList<>(kept);
    Map<String, Integer> suffixes = new HashMap<>();
    for (int i = 0; i < stays.length; i++) {
      String stem = spell(added.get(i).name());
      String name = stem;
      while (!stays[i] && !taken.add(name)) {
        name = stem + (stem.endsWith("_") ? "" : "_") + (suffixes.merge(stem, 1, Integer::sum) + 1);
      }
      all.add(added.get(i).withName(name));
    }
    return all;
  }

  /** {@code kept} followed by {@code added}, with _ appended to a name until it is unique. */
  public static List<Field> appendUnique(List<Field> kept, List<Field> added) {
    Set<String> taken = new HashSet<>();
    kept.forEach(field -> taken.add(field.name()));
    List<Field> all = new ArrayList<>(kept);
    for (Field field : added) {
      String name = field.name();
      while (!taken.add(name)) {
        name += "_";
      }
      all.add(field.withName(name));
    }
    return all;
  }

  /** A name for a key that Pig can spell; not necessarily unique. */
  public static String spell(String key) {
    String name = key;
    if (!IDENTIFIER.matcher(name).matches()) {
      name =
          Normalizer.normalize(key, Normalizer.Form.NFKD)
              .replaceAll("\\p{M}", "")
              .replaceAll("[^A-Za-z0-9]+", "_")
              .replaceAll("^_|_$", "");
      if (!IDENTIFIER.matcher(name).matches()) {
        name = name.isEmpty() ? "field" : "field_" + name;
      }
    }
    boolean reserved =
        RESERVED.contains(name.toLowerCase(Locale.ROOT)) || name.equals(Type.ARRAY_ELEMENT);
    return reserved ? name + "_" : name;
  }

  /** " Did you mean x?" for the known word nearest to a misspelt one, or "" if none is near. */
  public static String suggestion(String word, Collection<String> known) {
    String typed = word.toLowerCase(Locale.ROOT);
    Map<String, Integer> distances = new HashMap<>();
    for (String candidate : known) {
      String lower = candidate.toLowerCase(Locale.ROOT);
      int distance = LevenshteinDistance.getDefaultInstance().apply(typed, lower);
      boolean sharesStem = typed.length() > 2 && (lower.contains(typed) || typed.contains(lower));
      distances.put(candidate, sharesStem ? Math.min(distance, 2) : distance);
    }
    return known.stream()
        .min(Comparator.comparingInt(candidate -> distances.getOrDefault(candidate, 0)))
        .filter(best -> distances.getOrDefault(best, 0) <= Math.max(2, typed.length() / 2))
        .map(best -> " Did you mean " + best + "?")
        .orElse("");
  }
}
