/** From bytes to records: a file's head, its layout, which split owns a record, and blocks. */
package io.pigjson.internal.block;
