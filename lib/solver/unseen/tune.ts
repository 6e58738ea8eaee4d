/** The model's settings. */
export const T = {
  order: 9,
  d1: 0.9,
  d2: 1.44,
  d3: 1.98,
  strength: 0.1,
  beam: 3000,
  draws: 150,
  mix: 0.5,
  power: 1,
};
