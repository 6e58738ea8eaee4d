/** Limits in seconds. 0 turns one off. */
export interface Timeouts {
  /** From the launch to the first guess. */
  startup: number;
  /** For each later answer. */
  answer: number;
}
