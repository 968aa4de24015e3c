// Built-ins that QuickJS has and Node 18 or 20 lacks, so that a bot keeps working when it moves to Node.
{
  /** @type {(target: object, methods: object) => void} */
  const supply = (target, methods) => {
    for (const [name, value] of Object.entries(methods)) {
      if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
    }
  };

  const LONE_SURROGATE = /\p{Surrogate}/gu;
  supply(String.prototype, {
    toWellFormed() {
      return this.replace(LONE_SURROGATE, "\uFFFD");
    },
    isWellFormed() {
      return this.search(LONE_SURROGATE) < 0;
    },
  });

  const byCopy = {
    toSorted(compare) {
      return this.slice().sort(compare);
    },
    toReversed() {
      return this.slice().reverse();
    },
    with(index, value) {
      if (index >= this.length || index < -this.length) throw new RangeError(`Invalid index : ${index}`);
      const copy = this.slice();
      copy[index < 0 ? this.length + index : index] = value;
      return copy;
    },
  };
  supply(Object.getPrototypeOf(Int8Array.prototype), byCopy);
  supply(Array.prototype, {
    ...byCopy,
    toSpliced(...change) {
      const copy = this.slice();
      copy.splice(...change);
      return copy;
    },
  });

  /** @type {(items: Iterable<any>, keyOf: (item: any, index: number) => any) => Map<any, any[]>} */
  const groupBy = (items, keyOf) => {
    const groups = new Map();
    let index = 0;
    for (const item of items) {
      const key = keyOf(item, index++);
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(item);
    }
    return groups;
  };
  supply(Map, { groupBy });
  supply(Object, {
    groupBy: (items, keyOf) => Object.setPrototypeOf(Object.fromEntries(groupBy(items, keyOf)), null),
  });

  supply(Set.prototype, {
    union(other) {
      return new Set([...this, ...other.keys()]);
    },
    intersection(other) {
      const [fewer, more] = this.size <= other.size ? [this, other] : [other, this];
      return new Set([...fewer.keys()].filter((item) => more.has(item)));
    },
    difference(other) {
      return new Set([...this].filter((item) => !other.has(item)));
    },
    symmetricDifference(other) {
      return new Set([...this, ...other.keys()].filter((item) => this.has(item) !== other.has(item)));
    },
    isSubsetOf(other) {
      return [...this].every((item) => other.has(item));
    },
    isSupersetOf(other) {
      return [...other.keys()].every((item) => this.has(item));
    },
    isDisjointFrom(other) {
      return ![...this].some((item) => other.has(item));
    },
  });

  supply(Object.getPrototypeOf(Object.getPrototypeOf([].values())), {
    *map(change) {
      let index = 0;
      for (const item of this) yield change(item, index++);
    },
    *flatMap(change) {
      for (const items of this.map(change)) yield* items;
    },
    *filter(keeps) {
      let index = 0;
      for (const item of this) if (keeps(item, index++)) yield item;
    },
    *take(count) {
      let left = count;
      if (left < 1) return;
      for (const item of this) {
        yield item;
        if (--left < 1) return;
      }
    },
    drop(count) {
      return this.filter((_, index) => index >= count);
    },
    toArray() {
      return [...this];
    },
    forEach(visit) {
      let index = 0;
      for (const item of this) visit(item, index++);
    },
    reduce(...how) {
      return [...this].reduce(...how);
    },
    find(matches) {
      return this.filter(matches).next().value;
    },
    some(matches) {
      return !this.filter(matches).next().done;
    },
    every(matches) {
      return !this.some((item, index) => !matches(item, index));
    },
  });
}
