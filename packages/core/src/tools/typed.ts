import type { Tool } from './tool.js'

/** A value as a call holds it: what JSON cannot write, such as a date, is text. */
export type AsJson<T> = unknown extends T
  ? T
  : T extends { toJSON(): infer Written }
    ? Written
    : T extends bigint
      ? string
      : T extends Set<infer Item>
        ? AsJson<Item>[]
        : T extends Map<infer Key, infer Value>
          ? [AsJson<Key>, AsJson<Value>][]
          : T extends object
            ? { [Name in keyof T]: AsJson<T[Name]> }
            : T

/** A tool from `defineTool`, which carries the types of its arguments and its result. */
export interface TypedTool<TArgs = unknown, TResult = unknown, TContext = unknown> extends Tool<TContext> {
  /** For the type checker only. */
  readonly '~types'?: { args: TArgs; result: TResult }
}

/** The arguments of a tool's calls once they are whole and valid. */
export type ArgsOf<TTool> = TTool extends { '~types'?: { args: infer TArgs } } ? TArgs : unknown

/** The result of a tool's calls that succeed. */
export type ResultOf<TTool> = TTool extends { '~types'?: { result: infer TResult } } ? TResult : unknown
