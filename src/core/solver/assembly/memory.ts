// Memory is a stack, which each question starts afresh.

const PAGE_BITS = 16
/** Blocks start on a cache line, and a vector may be read from the last byte of one. */
const LINE: usize = 64

let top: usize = 0

export function reserve(bytes: usize): usize {
  const start = top
  top = (start + bytes + LINE - 1) & ~(LINE - 1)
  const missing = i32((top + LINE) >> PAGE_BITS) + 1 - memory.size()
  if (missing > 0 && memory.grow(missing) < 0) unreachable()
  return start
}

export function reserveZeros(bytes: usize): usize {
  const start = reserve(bytes)
  memory.fill(start, 0, bytes)
  return start
}

/** Frees a block and all that were reserved after it. */
export function release(block: usize): void {
  top = block
}

export function releaseAll(): void {
  top = (__heap_base + LINE - 1) & ~(LINE - 1)
}
