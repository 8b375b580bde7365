/** From Java objects to lines of JSON. */
package io.pigjson.internal.encode;
