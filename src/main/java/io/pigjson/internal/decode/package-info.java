/** From records to columns: one small decoder for each type, and what is wrong with a record. */
package io.pigjson.internal.decode;
