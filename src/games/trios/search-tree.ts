import { BLOCK_CELLS, KEY_WORDS, type PackedTrios } from './packed-trios.js';

export const NO_NODE = -1;

/* A node is a position's key, then these words. */
const PARENT = KEY_WORDS;
/** The decision that led here, doubled, plus one at a goal. */
const ARRIVAL = PARENT + 1;
/** A double, so it takes two words. */
const COST = ARRIVAL + 1;
const NODE_WORDS = COST + 2;

/** A node, with its share of the table of expanded nodes and of a queue. */
export const NODE_BYTES = 4 * NODE_WORDS + 40;

/** Nodes lie in pages, so that growing copies nothing. */
const PAGE_BITS = 12;
const PAGE_NODES = 1 << PAGE_BITS;
/** Most searches end within this many nodes. Those are kept as whole blocks, which are quicker than keys. */
const WHOLE_NODES = 512;
const FIRST_SLOTS = 1 << 10;

interface NodePage {
  readonly words: Int32Array;
  readonly doubles: Float64Array;
}

const startOf = (node: number): number => (node & (PAGE_NODES - 1)) * NODE_WORDS;

/** The positions that a search has reached, numbered in order, each with the way to it. */
export class SearchTree {
  size = 0;

  private readonly pages: NodePage[] = [];
  private readonly blocks: Uint16Array[] = [];
  /** A hash table of the expanded nodes, each plus one. */
  private slots = new Int32Array(FIRST_SLOTS);
  private expanded = 0;

  constructor(private readonly packed: PackedTrios) {}

  clear(): void {
    this.size = 0;
    if (this.pages.length > 1) this.pages.length = 1;
    if (this.slots.length > FIRST_SLOTS) this.slots = new Int32Array(FIRST_SLOTS);
    else if (this.expanded > 0) this.slots.fill(0);
    this.expanded = 0;
  }

  /** Adds the position that `packed` holds. */
  add(parent: number, decision: number, cost: number, isGoal: boolean): number {
    const node = this.size++;
    if (node >> PAGE_BITS === this.pages.length) {
      const words = new Int32Array(PAGE_NODES * NODE_WORDS);
      this.pages.push({ words, doubles: new Float64Array(words.buffer) });
    }
    const { words, doubles } = this.pageOf(node);
    const start = startOf(node);
    words[start + PARENT] = parent;
    words[start + ARRIVAL] = 2 * decision + Number(isGoal);
    doubles[(start + COST) >> 1] = cost;
    if (node >= WHOLE_NODES) this.packed.saveKey(words, start);
    else {
      if (node === this.blocks.length) this.blocks.push(new Uint16Array(BLOCK_CELLS));
      this.packed.save(this.blocks[node]);
    }
    return node;
  }

  /** Puts the node's position in `packed`. */
  load(node: number): void {
    if (node < WHOLE_NODES) this.packed.load(this.blocks[node]);
    else this.packed.loadKey(this.pageOf(node).words, startOf(node));
  }

  cost(node: number): number {
    return this.pageOf(node).doubles[(startOf(node) + COST) >> 1];
  }

  isGoal(node: number): boolean {
    return (this.word(node, ARRIVAL) & 1) === 1;
  }

  decisionsTo(end: number): number[] {
    const decisions: number[] = [];
    for (let node = end; this.word(node, PARENT) !== NO_NODE; node = this.word(node, PARENT))
      decisions.push(this.word(node, ARRIVAL) >> 1);
    return decisions.reverse();
  }

  /** Equal for equal positions, and below 2^32. */
  hash(node: number): number {
    if (node < WHOLE_NODES) {
      this.load(node);
      this.packed.saveKey(this.pageOf(node).words, startOf(node));
    }
    return this.hashOfKey(node);
  }

  /** False if a node with the same position was marked before. */
  markExpanded(node: number): boolean {
    const slot = this.slotFor(node, this.hash(node));
    if (this.slots[slot] !== 0) return false;
    this.slots[slot] = node + 1;
    if (2 * ++this.expanded > this.slots.length) this.growSlots();
    return true;
  }

  private pageOf(node: number): NodePage {
    return this.pages[node >> PAGE_BITS];
  }

  private word(node: number, offset: number): number {
    return this.pageOf(node).words[startOf(node) + offset];
  }

  private hashOfKey(node: number): number {
    const { words } = this.pageOf(node);
    const start = startOf(node);
    let hash = 0;
    for (let at = 0; at < KEY_WORDS; at++) {
      hash = Math.imul(hash ^ words[start + at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash >>> 0;
  }

  /** The slot that holds this position, or the empty one where it belongs. */
  private slotFor(node: number, hash: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = hash & mask;
    while (slots[slot] !== 0 && !this.haveSameKey(node, slots[slot] - 1)) slot = (slot + 1) & mask;
    return slot;
  }

  private haveSameKey(first: number, second: number): boolean {
    for (let at = 0; at < KEY_WORDS; at++) if (this.word(first, at) !== this.word(second, at)) return false;
    return true;
  }

  private growSlots(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (const entry of old)
      if (entry !== 0) this.slots[this.slotFor(entry - 1, this.hashOfKey(entry - 1))] = entry;
  }
}
