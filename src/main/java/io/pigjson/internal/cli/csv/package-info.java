/** CSV as a source of JSON Lines, and as an output. */
package io.pigjson.internal.cli.csv;
