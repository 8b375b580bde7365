/** The read that every interface shares: choose the schema, then turn files into Arrow batches. */
package io.pigjson.internal.read;
