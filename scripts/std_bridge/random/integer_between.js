/** Stands in for `@std/random`, which npm lacks: a whole number from `min` to `max`, inclusive. */
export function randomIntegerBetween(min, max) {
  return min + Math.floor(Math.random() * (max - min + 1));
}
