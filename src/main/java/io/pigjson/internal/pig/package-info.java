/**
 * What is particular to Pig: its values, its schemas, and the state of a LOAD between processes.
 */
package io.pigjson.internal.pig;
