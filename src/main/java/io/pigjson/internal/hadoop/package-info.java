/** Hadoop's file systems, codecs and splits, under both Pig and MapReduce. */
package io.pigjson.internal.hadoop;
