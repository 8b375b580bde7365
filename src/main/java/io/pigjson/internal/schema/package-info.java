/** The immutable type tree, and its spellings: Pig's schema strings and sidecars, and YAML. */
package io.pigjson.internal.schema;
