import { cover, readPrefixes, spelling } from './allow.js'
import type { Command, Line } from './line.js'
import { subcommandIndex } from './subcommand.js'
import { programOf, type Word } from './word.js'

/** More rules than this are not one choice that a person can read. */
const MAX_PATTERNS = 5

/** These only read or print, whatever their operands, so the name alone is narrow enough. */
const READER =
  /^(\[|basename|cat|cd|cmp|column|cut|date|df|diff|dirname|du|echo|false|fd|file|find|grep|head|id|jq|ls|nl|printf|ps|pwd|realpath|rg|seq|sleep|sort|stat|tail|test|tr|tree|true|uname|uniq|wc|which|whoami)$/
/** With these, the words that a prefix leaves open do the damage. */
const DESTRUCTIVE =
  /^(chgrp|chmod|chown|cp|curl|dd|doas|kill|killall|ln|mkfs.*|mv|nc|pkill|rm|rmdir|rsync|scp|shred|ssh|sudo|tee|truncate|wget)$/
const INTERPRETER =
  /^((ba|da|a|k|z)?sh|lua|node|osascript|perl|php|python[\d.]*|rscript|ruby|source|ts-node|tsx|\.)$/
const HAS_SUBCOMMANDS =
  /^(apt|apt-get|aws|az|brew|bun|bundle|cargo|composer|deno|docker|dotnet|gcloud|gem|gh|git|go|gradle|gradlew|helm|just|kubectl|make|mvn|npm|pip[\d.]*|pnpm|podman|poetry|systemctl|terraform|uv|yarn)$/
/** Subcommands that say nothing until the next word: `npm run build`. */
const NEEDS_TARGET =
  /^(compose|config|container|dlx|eval|exec|image|run|run-script|system|task|tool|volume|workspace|x)$/
/** Subcommands that do something alone, and have verbs of their own: `git stash list`. */
const TAKES_VERB = /^(git (remote|stash|submodule|worktree)|(aws|az|gcloud|gh|kubectl) .*|go mod)$/

/** How many of a command's words make the narrowest useful prefix, if any does. */
function prefixLength({ words, isLauncher }: Command): number | undefined {
  const program = programOf(words[0]!)
  const isOperand = (index: number): boolean => /^[^-]/.test(words[index]?.text ?? '')
  if (words.length === 2 && /^--(version|help)$/.test(words[1]!.text)) return 2
  if (INTERPRETER.test(program)) {
    if (isOperand(1)) return 2
    return program.startsWith('python') && words[1]?.text === '-m' && isOperand(2) ? 3 : undefined
  }
  if (isLauncher) return undefined
  if (READER.test(program)) return 1
  if (!HAS_SUBCOMMANDS.test(program)) {
    const unknownAt = words.findIndex((word) => !word.exact)
    return unknownAt < 0 ? words.length : undefined
  }
  const at = subcommandIndex(words)
  const subcommand = words[at]?.text
  if (subcommand === undefined) return undefined
  if (NEEDS_TARGET.test(subcommand)) return isOperand(at + 1) ? at + 2 : undefined
  return TAKES_VERB.test(`${program} ${subcommand}`) && isOperand(at + 1) ? at + 2 : at + 1
}

/** A launcher's pattern runs on into the command that it launches, so that it allows no other. */
function prefixOf(command: Command): Word[] | undefined {
  let inner = command
  for (;;) {
    if (inner.risks.length > 0 || DESTRUCTIVE.test(programOf(inner.words[0]!))) return undefined
    if (!inner.launched[0]) break
    inner = inner.launched[0]
  }
  const length = prefixLength(inner)
  const words = spelling(command)
  const prefix = length ? words.slice(0, words.indexOf(inner.words[length - 1]!) + 1) : []
  return prefix.length > 0 && prefix.every((word) => word.exact) ? prefix : undefined
}

function quote({ text }: Word): string {
  return /^([\p{L}\p{N}_@%+=:,./~-]+|\[)$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
}

/** The narrowest useful patterns that, with those given, cover a line. Empty when none would. */
export function suggestFor(line: Line, patterns: string[]): string[] {
  if (line.hazards.length > 0) return []
  const prefixes = readPrefixes(patterns)
  const isCovered = (command: Command): boolean => !Array.isArray(cover(command, prefixes))
  const added: string[] = []
  for (const command of line.commands) {
    if (isCovered(command)) continue
    const pattern = prefixOf(command)?.map(quote).join(' ')
    if (pattern === undefined || added.push(pattern) > MAX_PATTERNS) return []
    prefixes.push(...readPrefixes([pattern]))
    if (!isCovered(command)) return []
  }
  return added
}
