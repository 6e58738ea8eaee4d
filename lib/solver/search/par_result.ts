/** The best total found for the words of one length. */
export interface LengthPar {
  length: number;
  words: number;
  points: number;
  /** Empty if there was no time to search. `points` is then the least that any play earns. */
  firstGuess: string;
  /** Whether no play can earn more. If not, `points` is only the best found. */
  proven: boolean;
}
