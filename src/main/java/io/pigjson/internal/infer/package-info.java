/** What the data looks like, and what follows from that: types, and which key fills a field. */
package io.pigjson.internal.infer;
