// Makes opening libraries of any size, in RenLib's format.

import { createHash } from "node:crypto";

const HEADER = [0xff, ...Buffer.from("RenLib"), 0xff, 3, 4, ...Array(10).fill(0xff)];
const [HAS_SIBLING, IS_LEAF, HAS_NOTE] = [0x80, 0x40, 0x08];
/** How many moves each of the first plies has. Past them, a node has two or one. */
const WIDTHS = [1, 2, 13, 16, 8, 4];

/** Every other point of every other line, so that no line ever makes five. */
const POINTS = Array.from({ length: 49 }, (_, index) => (2 * (index % 7) + 2) | ((2 * Math.floor(index / 7) + 1) << 4));

/** A library of so many nodes, with a note on one in twenty. */
export function library(nodes) {
  const bytes = [...HEADER];
  let written = 0;
  const grow = (size, free) => {
    const depth = POINTS.length - free.length;
    const width = Math.min(size, WIDTHS[depth] ?? (size > 8 ? 2 : 1));
    for (let child = 0; child < width; child += 1) {
      const share = Math.floor(size / width) + Number(child < size % width);
      const point = free[(child + 7 * depth) % free.length];
      const hasNote = (written += 1) % 20 === 0 && size > 1;
      bytes.push(point, (child < width - 1 ? HAS_SIBLING : 0) | (share === 1 ? IS_LEAF : 0) | (hasNote ? HAS_NOTE : 0));
      if (hasNote) bytes.push(...Buffer.from(`As in game ${createHash("sha1").update(`${written}`).digest("hex").slice(-19)}\0\0`));
      grow(share - 1, free.filter((other) => other !== point));
    }
  };
  grow(nodes, POINTS);
  return Buffer.from(bytes);
}
