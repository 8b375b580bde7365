/** From Arrow batches to Java objects, row by row, in the classes that a caller's model chooses. */
package io.pigjson.internal.values;
