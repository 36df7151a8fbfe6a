/** Past one of these, a call fails at once. */
export interface Limits {
  /** The length of one call's argument text, in UTF-16 code units. Default: 16 × 1024 × 1024. */
  argumentSize: number
  /** How deep arguments may nest. Default: 256. */
  depth: number
  /** Default: 1,024. */
  callsPerTurn: number
}

/** The limits that a gate has unless it is given others. */
export const DEFAULT_LIMITS: Limits = { argumentSize: 16 * 1024 * 1024, depth: 256, callsPerTurn: 1024 }
