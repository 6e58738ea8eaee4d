/** The best total found for the words of one length. */
export interface LengthPar {
  length: number;
  words: number;
  points: number;
  firstGuess: string;
  /** Whether no play can earn more. If not, `points` is only the best found. */
  proven: boolean;
}
