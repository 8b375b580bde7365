/** What a command's IN names, and its rows as Arrow vectors. */
package io.pigjson.internal.cli.input;
