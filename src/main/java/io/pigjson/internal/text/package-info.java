/** JSON as bytes: the one grammar, and the spelling of strings, numbers and times. */
package io.pigjson.internal.text;
