package io.pigjson.internal.text;

import java.util.Arrays;

/**
 * One spelling of an object key that a {@link KeyTable} has met. Subclasses add what the key means
 * to them.
 */
public class Key {
  /** The key that came after this one last time: the guess for next time. */
  Key successor = this;

  long hash;

  // The lead is all that stands between the comma and the value: the quoted key, the colon and
  // any white space. Its first two words are unpacked; until it is learnt they match nothing.
  private byte[] lead = {};
  int leadLength;
  private long word0 = 1;
  private long mask0;
  private long word1;
  private long mask1;

  /** A lead from another layout may hold a line break, which JSON Lines forbids. */
  private boolean learntFromLines;

  final boolean leadsAt(JsonCursor json, int at) {
    byte[] in = json.bytes();
    long difference = ((Words.get(in, at) & mask0) ^ word0);
    difference |= (Words.get(in, at + 8) & mask1) ^ word1;
    return difference == 0
        && learntFromLines == json.isLines()
        && (leadLength <= 16 || Words.same(in, at + 16, lead, 16, leadLength - 16));
  }

  final void learnLead(JsonCursor json, int from, int to) {
    learntFromLines = json.isLines();
    leadLength = to - from;
    lead = Arrays.copyOfRange(json.bytes(), from, to + 16);
    mask0 = Words.firstBytes(leadLength);
    mask1 = Words.firstBytes(leadLength - 8);
    word0 = Words.get(lead, 0) & mask0;
    word1 = Words.get(lead, 8) & mask1;
  }
}
