/** The keyed generator, equal to Python's byte for byte. It needs no secure context. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

export { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
export { sha256 };

export class Stream {
  private blocks = 0;
  private unread: number[] = [];

  constructor(
    private readonly key: Uint8Array,
    private readonly label: string,
  ) {}

  /** A fair whole number from 0 up to, but not including, `n`. */
  below(n: number): number {
    if (!Number.isInteger(n) || n < 1 || n > 256) throw new RangeError(`${n} is not 1 to 256`);
    for (;;) {
      const byte = this.byte();
      if (byte < 256 - (256 % n)) return byte % n;
    }
  }

  dice(count: number): number[] {
    return Array.from({ length: count }, () => 1 + this.below(6));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const deck = [...items];
    for (let i = deck.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [deck[i], deck[j]] = [deck[j] as T, deck[i] as T];
    }
    return deck;
  }

  private byte(): number {
    if (!this.unread.length) {
      this.unread = [...hmac(sha256, this.key, utf8ToBytes(`${this.label}:${this.blocks++}`))];
    }
    return this.unread.shift() as number;
  }
}

export function freshKey(): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(32));
}
