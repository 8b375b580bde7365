/** Follows files, and keeps a log of changes whose sum is their rows. */
package io.pigjson.internal.cli.watch;
