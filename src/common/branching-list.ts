/** A growing list that branches in constant time. Neither branch sees what the other does afterwards. */
export class BranchingList<Item> {
  private lent = false;

  constructor(
    private own: Item[] = [],
    private inherited: readonly Item[] = [],
    private inheritedLength = 0,
  ) {}

  get length(): number {
    return this.inheritedLength + this.own.length;
  }

  get last(): Item | undefined {
    return this.at(this.length - 1);
  }

  at(index: number): Item | undefined {
    if (index < 0) return undefined;
    return index < this.inheritedLength ? this.inherited[index] : this.own[index - this.inheritedLength];
  }

  push(item: Item): void {
    this.own.push(item);
  }

  insert(index: number, item: Item): void {
    if (index === this.length) return this.push(item);
    if (this.lent || this.inheritedLength > 0) this.become(this.slice());
    this.own.splice(index, 0, item);
  }

  truncate(length: number): void {
    if (length >= this.length) return;
    if (this.lent || length < this.inheritedLength) this.become(this.slice(0, length));
    else this.own.length = length - this.inheritedLength;
  }

  /** Removes the items that pass a test, from an index on. It gives the index of the first, or else the length. */
  remove(test: (item: Item) => boolean, from = 0): number {
    let first = from;
    while (first < this.length && !test(this.at(first)!)) first++;
    const kept = this.slice(first).filter((item) => !test(item));
    this.truncate(first);
    for (const item of kept) this.push(item);
    return first;
  }

  findLast(test: (item: Item) => boolean): Item | undefined {
    let index = this.length - 1;
    while (index >= 0 && !test(this.at(index)!)) index--;
    return this.at(index);
  }

  slice(from = 0, to = this.length): Item[] {
    const [start, end] = [from - this.inheritedLength, to - this.inheritedLength];
    const own = this.own.slice(Math.max(start, 0), Math.max(end, 0));
    return start >= 0 ? own : this.inherited.slice(from, Math.min(to, this.inheritedLength)).concat(own);
  }

  /** How many items pass a test that holds for the first ones and for no later one. */
  countWhile(test: (item: Item, index: number) => boolean): number {
    // The answer is mostly at or near the end, so the search starts there and takes ever longer steps back.
    let [low, high] = [this.length, this.length];
    for (let step = 1; low > 0 && !test(this.at(low - 1)!, low - 1); step *= 4) {
      high = low - 1;
      low = Math.max(0, high - step);
    }
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (test(this.at(middle)!, middle)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** A branch with only the first items. */
  first(count: number): BranchingList<Item> {
    const branch = this.branch();
    branch.inheritedLength = Math.min(count, branch.inheritedLength);
    branch.own = branch.own.slice(0, count - branch.inheritedLength);
    return branch;
  }

  branch(): BranchingList<Item> {
    if (this.inheritedLength > 0) return new BranchingList([...this.own], this.inherited, this.inheritedLength);
    this.lent = true;
    return new BranchingList([], this.own, this.own.length);
  }

  private become(items: Item[]): void {
    [this.own, this.inherited, this.inheritedLength, this.lent] = [items, [], 0, false];
  }
}
