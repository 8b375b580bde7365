/** Arrow vectors as JSON. */
package io.pigjson.internal.write;
