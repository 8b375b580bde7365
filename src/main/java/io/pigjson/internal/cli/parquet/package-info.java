/** Arrow batches as a Parquet file. */
package io.pigjson.internal.cli.parquet;
