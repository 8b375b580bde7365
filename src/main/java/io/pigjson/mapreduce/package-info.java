/**
 * JSON in and out of Hadoop MapReduce jobs, with the options of the Pig functions. Nothing here
 * needs Pig. {@link io.pigjson.mapreduce.CountByLevel} is a whole job.
 */
package io.pigjson.mapreduce;
