// The array methods that Safari gained in version 16. The build runs this before the page and each worker.

function supply(
  prototype: object,
  methods: Record<string, (this: unknown[], ...args: never) => unknown>,
): void {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in prototype))
      Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  }
}

for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
  supply(prototype, {
    toReversed(): unknown[] {
      return this.slice().reverse();
    },
    toSorted(compare?: (first: unknown, second: unknown) => number): unknown[] {
      return this.slice().sort(compare);
    },
    with(index: number, item: unknown): unknown[] {
      const place = index < 0 ? index + this.length : index;
      if (place < 0 || place >= this.length) throw new RangeError(`Invalid index: ${index}`);
      return this.slice().fill(item, place, place + 1);
    },
  });
}

supply(Array.prototype, {
  toSpliced(...args: [number, number]): unknown[] {
    const copy = this.slice();
    copy.splice(...args);
    return copy;
  },
});
