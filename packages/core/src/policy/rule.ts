/** A test of one argument: an exact value, a command's first words, a folder or a host name. */
export type Match = { equals: unknown } | { command: string } | { path: string } | { host: string }

/** Allows or denies some calls of one tool. `match` is by argument name, and all of it must hold. */
export interface Rule {
  action: 'allow' | 'deny'
  /** The tool's id. */
  tool: string
  match?: Record<string, Match>
}

/** A narrow standing allow to offer. Without a `label`, the UI words it from the rules. */
export interface Suggestion {
  rules: Rule[]
  /** What is allowed, as a noun phrase: "pushes to the draft branch". */
  label?: string
}

/** A range of a string, in UTF-16 code units. */
export interface Span {
  start: number
  end: number
}

/** A range of one argument's text that no allow rule covers. */
export interface Uncovered extends Span {
  argument: string
}

/** How far a set of allow patterns covers a value. */
export interface Coverage {
  covered: boolean
  /** The patterns that covered some part of it. */
  used: string[]
  uncovered: Span[]
}

/** Judges one type of {@link Match}. Every method is pure. */
export interface Matcher {
  type: 'command' | 'path' | 'host'
  /** Whether the allow patterns, together, cover all of the value. What cannot be understood is not covered. */
  allows(value: string, patterns: string[]): Coverage
  /** Whether a deny pattern hits any part of the value, or undefined when that cannot be told. */
  denies(value: string, pattern: string): boolean | undefined
  /** The narrowest useful patterns that, added to those given, would cover the value. Empty if none would. */
  suggest(value: string, patterns: string[]): string[]
}
