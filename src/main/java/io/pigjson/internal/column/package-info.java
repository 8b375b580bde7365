/** Columns in Arrow's layout, and the bulk copies between them and Arrow's vectors. */
package io.pigjson.internal.column;
