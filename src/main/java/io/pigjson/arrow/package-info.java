/** JSON to Arrow and back, for Java programs. Nothing here needs Pig or Hadoop. */
package io.pigjson.arrow;
