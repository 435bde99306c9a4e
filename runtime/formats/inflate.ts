/** Raw DEFLATE (RFC 1951). It stops at a given size, so that a bomb costs no more than the file that it claims to be. */

const MAX_EXPANSION = 1032;
/**
 * A block's tables take far longer to build than to describe, so megabytes of empty blocks would take minutes. Their
 * cost, in entries, must stay in proportion to what comes out, as it does by a wide margin for any real compressor.
 */
const BLOCK_COST = 1024;
const FREE_COST = 1 << 18;
const COST_PER_BYTE = 64;
const END_OF_BLOCK = 256;
const STORED = 0;
const FIXED = 1;
const DYNAMIC = 2;
/** The order in which a block gives the lengths of the code that its other lengths are written in. */
const LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** Indexed by the next bits of the input: a symbol times 16 plus the length of its code, or 0 for no code. */
type Table = Uint16Array;

/**
 * Inflates until `size` bytes have come out or the data ends, and keeps no more than that.
 * `produced` tells which: it is less than `size` for data cut short or corrupt, and more for data that goes on.
 */
export function inflate(packed: Uint8Array, size: number): { data: Uint8Array; produced: number } {
  const data = new Uint8Array(Math.min(size, packed.length * MAX_EXPANSION));
  const end = packed.length * 8;
  let produced = 0;
  /** In bits. A fault moves it past the end, which stops every loop. */
  let position = 0;
  let tableCost = 0;

  const peek = (): number => {
    const at = position >> 3;
    return (packed[at] | (packed[at + 1] << 8) | (packed[at + 2] << 16)) >> (position & 7);
  };
  const bits = (count: number): number => {
    const value = peek() & ((1 << count) - 1);
    position += count;
    return value;
  };
  const symbol = (table: Table): number => {
    const entry = table[peek() & (table.length - 1)];
    position += entry & 15 || end;
    return entry >> 4;
  };
  /** Lengths and distances come in groups of codes, and each group has one more extra bit than the last. */
  const extend = (code: number, group: number): number => {
    const extra = ((code / group) | 0) - 1;
    return extra < 1 ? code : ((group + (code % group)) << extra) + bits(extra);
  };

  const readTables = (): Table[] => {
    const literals = bits(5) + 257;
    const lengths = new Uint8Array(literals + bits(5) + 1);
    const lengthLengths = new Uint8Array(LENGTH_ORDER.length);
    for (const code of LENGTH_ORDER.slice(0, bits(4) + 4)) lengthLengths[code] = bits(3);
    const table = tableOf(lengthLengths);
    for (let at = 0; at < lengths.length && position <= end; ) {
      // 16 repeats the last length, and 17 and 18 are runs of zeros.
      const code = symbol(table);
      const run = code < 16 ? 1 : code < 18 ? bits(code - 14) + 3 : bits(7) + 11;
      if (code < 16) lengths[at] = code;
      else if (code === 16) lengths.fill(lengths[at - 1], at, at + run);
      at += run;
    }
    const tables = [lengths.subarray(0, literals), lengths.subarray(literals)].map(tableOf);
    tableCost += BLOCK_COST + tables[0].length + tables[1].length;
    if (tableCost > FREE_COST + produced * COST_PER_BYTE) position += end;
    return tables;
  };

  const readBlock = ([literals, distances]: Table[]): void => {
    while (produced <= size) {
      const code = symbol(literals);
      if (code === END_OF_BLOCK || position > end) return;
      if (code < END_OF_BLOCK) {
        data[produced++] = code;
        continue;
      }
      const length = code === 285 ? 258 : extend(code - 257, 4) + 3;
      const distance = extend(symbol(distances), 2) + 1;
      if (distance > produced) position += end;
      if (position > end) return;
      for (const stop = produced + length; produced < stop; produced++) data[produced] = data[produced - distance];
    }
  };

  for (let last = 0; !last && position < end && produced <= size; ) {
    last = bits(1);
    const type = bits(2);
    if (type === STORED) {
      position += -position & 7;
      const start = position / 8 + 4;
      const block = packed.subarray(start, start + bits(16));
      data.set(block.subarray(0, size - produced), produced);
      produced += block.length;
      position = (start + block.length) * 8;
    } else if (type === FIXED || type === DYNAMIC) {
      readBlock(type === FIXED ? FIXED_TABLES : readTables());
    } else {
      break;
    }
  }
  return { data, produced };
}

/** The canonical Huffman code with these lengths. Its bits arrive in reverse, so the table's indices are reversed. */
function tableOf(lengths: Uint8Array): Table {
  // Spreading a typed array goes through its iterator, which took longer than the rest of a small file.
  const table = new Uint16Array(1 << Reflect.apply(Math.max, null, lengths));
  let code = 0;
  for (let length = 1; 1 << length <= table.length; length++) {
    for (let symbol = lengths.indexOf(length); symbol >= 0; symbol = lengths.indexOf(length, symbol + 1)) {
      for (let at = code; at < table.length; at += 1 << length) table[at] = (symbol << 4) | length;
      // Adds one, with the carry running from the top bit down. A longer code then has zeros above, and is the same.
      let bit = 1 << (length - 1);
      for (; code & bit; bit >>= 1) code ^= bit;
      if (bit === 0) return table;
      code |= bit;
    }
  }
  return table;
}

const FIXED_TABLES = [new Uint8Array(288).fill(8).fill(9, 144, 256).fill(7, 256, 280), new Uint8Array(32).fill(5)].map(
  tableOf,
);
