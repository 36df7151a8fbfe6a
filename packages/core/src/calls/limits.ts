/** Past one of these, a call fails at once. */
export interface Limits {
  /** The length of one call's argument text, in UTF-16 code units. Default: 16 × 1024 × 1024. */
  argumentSize: number
  /** How deep arguments may nest. Default: 256. */
  depth: number
  /** Default: 1,024. */
  callsPerTurn: number
  /** How many identical calls may come in a row. Default: any number. */
  repeats?: number
  /** How many characters of a result the model reads. The rest is cut, and the call does not fail. Default: 2,000,000. */
  resultSize?: number
}

/** The limits that a gate has unless it is given others. */
export const DEFAULT_LIMITS: Required<Limits> = {
  argumentSize: 16 * 1024 * 1024,
  depth: 256,
  callsPerTurn: 1024,
  repeats: Infinity,
  resultSize: 2_000_000,
}
