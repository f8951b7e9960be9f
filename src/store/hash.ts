/** A stable base-36 hash of up to 10 characters. It is not cryptographic: node:crypto costs a hook 4 ms to load. */
export function shortHash(text: string, length: number): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul((high ^ code) + (low >>> 13), 0x5bd1e995);
  }
  const value = (scramble(high ^ scramble(low)) >>> 11) * 2 ** 32 + scramble(low + high);
  return value.toString(36).padStart(length, "0").slice(-length);
}

export function randomId(length: number): string {
  return shortHash(`${Math.random()} ${process.pid} ${Date.now()}`, length);
}

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
