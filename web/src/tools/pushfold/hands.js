const RANKS = [..."AKQJT98765432"];

/** The starting hands, row by row of the grid. */
export const HANDS = RANKS.flatMap((one, row) =>
  RANKS.map((other, column) =>
    row === column ? one + other : row < column ? `${one}${other}s` : `${other}${one}o`,
  ),
);
