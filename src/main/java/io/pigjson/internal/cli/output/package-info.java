/** What a command's OUT names, and the formats in which rows are written to it. */
package io.pigjson.internal.cli.output;
