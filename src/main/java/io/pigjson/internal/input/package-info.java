/** Which files an input holds, and what their directories say: partitions and sidecars. */
package io.pigjson.internal.input;
