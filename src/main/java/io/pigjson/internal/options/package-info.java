/** The one table of options, which serves Pig, MapReduce, the Java classes and the command line. */
package io.pigjson.internal.options;
