import type { CallContext } from '@callgate/core'
import { pause } from '../pause.js'
import { STARTER_FILES } from '../starter-files.js'
import type { Workspace } from '../workspace.js'

export interface Shell extends Pick<CallContext, 'signal' | 'progress'> {
  workspace: Workspace
}

/** Returns its output, or throws to fail. */
type Program = (args: string[], input: string, shell: Shell) => string | Promise<string>

const linesOf = (text: string): string[] => (text ? text.replace(/\n$/, '').split('\n') : [])
const print = (lines: string[]): string => lines.map((line) => `${line}\n`).join('')

/** Parts flags from operands. A flag that is not `known` fails, rather than being quietly ignored. */
function options(args: string[], known: string): [flags: string, operands: string[]] {
  const flags = args.flatMap((arg) => (/^-./.test(arg) ? arg.slice(1) : [])).join('')
  const unknown = flags.split('').find((flag) => !known.includes(flag))
  if (unknown) throw new Error(`This shell does not have the option -${unknown}.`)
  return [flags, args.filter((arg) => !/^-./.test(arg))]
}

const cat: Program = (args, input, { workspace }) =>
  args.length > 0 ? args.map((path) => workspace.read(path)).join('') : input

const ls: Program = (args, _input, { workspace }) => {
  const [, paths] = options(args, '1alR')
  return print(
    (paths.length > 0 ? paths : ['.']).flatMap((path) => workspace.list(path)).map(({ path }) => path),
  )
}

/** Matches plain text, as `grep -F` does. */
const grep: Program = (args, input, { workspace }) => {
  const [flags, [wanted = '', ...paths]] = options(args, 'Finr')
  const fold = (text: string): string => (flags.includes('i') ? text.toLowerCase() : text)
  if (flags.includes('r') && paths.length === 0) paths.push('.')
  const files =
    paths.length > 0 ? paths.flatMap((path) => workspace.list(path)) : [{ path: '', content: input }]
  const hits = files.flatMap(({ path, content }) =>
    linesOf(content).flatMap((line, index) =>
      fold(line).includes(fold(wanted))
        ? [path, flags.includes('n') && index + 1, line].filter(Boolean).join(':')
        : [],
    ),
  )
  if (hits.length === 0) throw new Error('grep: no matches.')
  return print(hits)
}

const wc: Program = async (args, input, shell) => {
  const [flags, paths] = options(args, 'lwc')
  const text = await cat(paths, input, shell)
  const counts = { l: linesOf(text).length, w: text.match(/\S+/g)?.length ?? 0, c: new Blob([text]).size }
  const wanted = Object.entries(counts).filter(([flag]) => !flags || flags.includes(flag))
  return print([wanted.map(([, count]) => count).join(' ')])
}

const head: Program = async (args, input, shell) => {
  const [first = '', ...rest] = args[0] === '-n' ? [`-${args[1]}`, ...args.slice(2)] : args
  const [count, paths] = /^-\d+$/.test(first) ? [-Number(first), rest] : [10, args]
  return print(linesOf(await cat(paths, input, shell)).slice(0, count))
}

const rm: Program = (args, _input, { workspace }) => {
  const [flags, paths] = options(args, 'fr')
  for (const path of paths) {
    for (const file of flags.includes('r') ? workspace.list(path) : [{ path }]) workspace.remove(file.path)
  }
  return ''
}

const cp: Program = (args, _input, { workspace }) => {
  const [, [from, to, extra]] = options(args, '')
  if (!from || !to || extra) throw new Error('Give one file and its new path.')
  workspace.write(to, workspace.read(from))
  return ''
}

const mv: Program = async (args, input, shell) => {
  await cp(args, input, shell)
  const [from, to] = args.map((path) => shell.workspace.list(path)[0])
  return from === to ? '' : rm(args.slice(0, 1), input, shell)
}

const sleep: Program = async ([seconds], _input, { progress, signal }) => {
  const total = Number(seconds)
  if (!(total >= 0)) throw new Error('sleep: give a number of seconds.')
  for (let slept = 0; slept < total; slept++) {
    progress({ message: 'Sleeping', progress: slept, total })
    await pause(Math.min(1, total - slept) * 1000, signal)
  }
  return ''
}

/** Compares the workspace with the files that it began with. */
const git: Program = ([subcommand], _input, { workspace }) => {
  if (subcommand !== 'status') throw new Error('git: this shell has only `git status`.')
  const before = new Map(STARTER_FILES.map(({ path, content }) => [path, content]))
  const now = new Map(workspace.list().map(({ path, content }) => [path, content]))
  const changes = [...new Set([...before.keys(), ...now.keys()])]
    .filter((path) => before.get(path) !== now.get(path))
    .map((path) => `${before.has(path) ? (now.has(path) ? 'modified' : 'deleted') : 'new file'}: ${path}`)
  return print(changes.length > 0 ? changes : ['nothing to commit, working tree clean'])
}

const echo: Program = (args) => print([args.join(' ')])

export const PROGRAMS = new Map(Object.entries({ cat, cp, echo, git, grep, head, ls, mv, rm, sleep, wc }))
