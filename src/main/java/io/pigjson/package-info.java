/** Pig's functions: {@link io.pigjson.JsonLoader}, {@link io.pigjson.JsonStorage} and two UDFs. */
package io.pigjson;
