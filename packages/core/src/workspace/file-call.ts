import { isPathArgument, plainName } from '../policy/arguments.js'
import type { Subject } from '../policy/decide.js'
import { expandBraces } from '../policy/matchers/wildcards.js'
import type { FileEffect } from '../policy/rule.js'
import { from } from '../shell/directories.js'
import { createPathBudget } from '../shell/path-budget.js'
import { diffedPaths, patchedPaths } from '../shell/programs/patch.js'
import { effectsAt, needsHuman, type Effect, type Project, type Reach } from './effects.js'
import { fileToolOf, isVerb, type FileTool } from './file-tool.js'
import { globsOfPath, MAX_PATH } from './places.js'
import { isInert, startOf } from './tool-arguments.js'

/** What a file tool's call does. */
export interface FileCall {
  effects: Effect[]
  /** Every argument is a path or is known to be harmless, so the effects are all that it does. */
  understood: boolean
}

/** A call's arguments, sorted by what they are. */
interface Sorted {
  paths: [path: unknown, access: FileEffect][]
  /** Globs that pick files under each path. */
  patterns: unknown[]
  understood: boolean
}

const MAX_PATTERNS = 50
/** These name files in a copy or a move, and other things elsewhere. */
const END_OF_MOVE = /^(source|src|from|destination|dest|target|to)$/
const PATCH = /^(patch|patchtext|input|diff)$/
const NAME_PATTERN = /^(glob|globpattern|includes?|includepattern|filepattern)$/

function sortArguments(tool: FileTool, entries: [string, unknown][]): Sorted {
  const { access } = tool
  const sorted: Sorted = { paths: [], patterns: [], understood: !tool.doesMore }
  let hasEnd = false
  for (const [name, value] of entries) {
    const plain = plainName(name)
    const patched = access === 'write' && PATCH.test(plain) && (patchedPaths(value) ?? diffedPaths(value))
    const isPattern = access === 'read' && plain === 'pattern'
    if (patched) {
      sorted.paths = sorted.paths.concat(patched)
    } else if (typeof value !== 'boolean' && (END_OF_MOVE.test(plain) || isPathArgument(name))) {
      hasEnd ||= END_OF_MOVE.test(plain)
      for (const path of [value].flat()) sorted.paths.push([path, access])
    } else if (isPattern ? tool.searches === 'names' : access === 'read' && NAME_PATTERN.test(plain)) {
      sorted.patterns = sorted.patterns.concat(value)
    } else if (isPattern && tool.searches === 'either') {
      sorted.understood &&= !/^[/~]|\.\.\//.test(`${value}`)
    } else {
      sorted.understood &&= isVerb(name, value, access) || isInert(name, value, access)
    }
  }
  if (hasEnd) sorted.understood &&= tool.isForFiles && sorted.paths.length > 1
  if (!sorted.paths.length && tool.readsHere) sorted.paths.push(['.', 'read'])
  return sorted
}

const globsOf = (text: unknown): (string | undefined)[] =>
  (typeof text === 'string' && text.length <= MAX_PATH ? expandBraces(text) : undefined)?.flatMap(
    globsOfPath,
  ) ?? [undefined]

/** Reads the call of a tool that its kind says works on files. Undefined for any other, or when it names no path. */
export function readFileCall(
  project: Project,
  subject: Subject,
  args: Record<string, unknown>,
): FileCall | undefined {
  const tool = fileToolOf(subject, args)
  if (!tool) return undefined
  const start = startOf(subject, false)
  const entries = Object.entries(args).filter(
    ([name, value]) => value !== null && !start.names.includes(name),
  )
  const { paths, patterns, understood } = sortArguments(tool, entries)
  if (!paths.length) return undefined

  const budget = createPathBudget()
  const picks = patterns.length > MAX_PATTERNS ? [undefined] : patterns.flatMap(globsOf)
  const effects = paths.flatMap(([path, access]) => {
    // The path that spent the budget stands for the rest.
    if (!budget.spend([])) return []
    const globs = globsOf(path)
    const named = globs.map((glob, index): Reach => ({ glob, access, deep: tool.deep, implied: index > 0 }))
    const picked = picks.map((pick): Reach => ({ glob: from(globs[0], pick), access, implied: true }))
    return effectsAt(project, [start.folder], [...named, ...picked], budget)
  })
  return { effects, understood }
}

/** The protected paths in the call of any other tool. What it does with them is not known. */
export function protectedIn(project: Project, args: Record<string, unknown>): Effect[] {
  const budget = createPathBudget()
  return Object.entries(args)
    .flatMap(([name, value]) => (isPathArgument(name) ? value : []))
    .flatMap((path) => {
      if (typeof path !== 'string' || !budget.spend([])) return []
      const paths = globsOf(path).map((glob): Reach => ({ glob, access: 'use' }))
      return effectsAt(project, ['.'], paths, budget).filter(needsHuman)
    })
}
