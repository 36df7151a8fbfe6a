/** A test of one argument. On a list, an allow must hold for every item, and a deny or an ask for one. */
export type Match =
  | { equals: unknown }
  /** A Bash command's first words. */
  | { command: string }
  /** A folder, or something in it. */
  | { path: string }
  /** The host of a URL. */
  | { host: string }
  /** A path that fits a pattern. */
  | { glob: string }
  /** A number up to this one. */
  | { max: number }
  /** The domain of an e-mail address. */
  | { domain: string }

/** What a call can do to a path. */
export type FileEffect = 'read' | 'write' | 'delete'

/** The part of a workspace that a rule is for. With no `effect`, it only ties a command rule to the workspace. */
export interface WorkspaceScope {
  root: string
  effect?: FileEffect
  /** Only what is inside this folder, given from the root. */
  folder?: string
  /** Only this file or folder, with all that is in it. */
  path?: string
}

/** Allows, denies or asks about some calls of one tool. `match` is by argument name, and all of it must hold. */
export interface Rule {
  action: 'allow' | 'deny' | 'ask'
  /** The tool's id. With a `workspace.effect`, `*` is every tool that has no warning, fingerprint or `scopes`. */
  tool: string
  match?: Record<string, Match>
  /** An allow that covers no other argument but a known payload, and no other form of a command. */
  closed?: boolean
  /** More arguments that a closed rule leaves free. */
  free?: string[]
  /** An allow that holds only in this workspace. */
  workspace?: WorkspaceScope
}

/** Something that a call will do in a workspace. */
export interface Touch {
  effect: FileEffect | 'use' | 'run'
  /** A path, from the root when it is inside, or a program. Absent when it cannot be told. */
  target?: string
  outside?: boolean
  protected?: boolean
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
  /**
   * Whether the allow patterns, together, cover all of the value. What cannot be understood is not covered.
   * A pattern in `closed` covers only its own form, and nothing that is added to it.
   */
  allows(value: string, patterns: string[], closed?: ReadonlySet<string>): Coverage
  /** Whether a deny pattern hits any part of the value, or undefined when that cannot be told. */
  denies(value: string, pattern: string): boolean | undefined
  /** The narrowest useful patterns that, added to those given, would cover the value. Empty if none would. */
  suggest(value: string, patterns: string[], closed?: ReadonlySet<string>): string[]
}
