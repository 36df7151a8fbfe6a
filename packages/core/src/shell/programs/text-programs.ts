import { withSuffix, type Word } from '../word.js'
import type { Roles } from './program.js'

const bracket = (delimiter: string): string =>
  String.raw`\[(?!\^?\])(?:\[:\w+:\]|(?!${delimiter})[^\][\\\n])+\]`
const regex = (delimiter: string): string =>
  String.raw`(?:\\.|${bracket(delimiter)}|(?!${delimiter})[^[\\\n])*`
const ADDRESS = String.raw`(?:[+~]?\d+(?:~\d+)?|\$|/${regex('/')}/I?)`
const SUBSTITUTE = String.raw`s([/|#,:@!%~])${regex('\\1')}\1(?:\\.|(?!\1)[^\\\n])*\1[gIip\d]*`
/** One sed command that only prints, drops or rewrites lines: not `w` or `e`, as a command or as a flag. */
const SED_COMMAND = String.raw`(?:${ADDRESS}(?:,${ADDRESS})? *)?!?(?:[dDgGhHnNpPqQx=]|${SUBSTITUTE}) *(?:$|[;\n}][\s;}]*)`
/** `a`, `i` and `c` take the rest of the line as text. */
const SED_TEXT = String.raw`(?:${ADDRESS}(?:,${ADDRESS})? *)?[aic](?:\\[^]|[^\\\n])+(?:$|\n[\s}]*)`
const SED_BLOCK = String.raw`${ADDRESS}(?:,${ADDRESS})? *!?\{\s*`

function onlyEditsStream(script: string): boolean {
  // Seds disagree on whether such a line goes on.
  if (script.includes('\\\\\n')) return false
  const command = new RegExp(`${SED_COMMAND}|${SED_TEXT}|${SED_BLOCK}`, 'y')
  while (command.lastIndex < script.length) if (!command.test(script)) return false
  return true
}

/** The scripts among sed's arguments that could write a file or run a command. */
export function riskySedScripts(args: Word[]): Word[] {
  const scripts: [Word, string][] = []
  let firstOperand: Word | undefined
  for (let index = 0; index < args.length; index++) {
    const word = args[index]!
    const [option, attached] = /^(?:-[nrEsuz]*e|--e[a-z]*=?)(.*)/s.exec(word.text) ?? []
    if (option !== undefined) {
      const script = attached || !word.exact ? word : args[++index]
      if (script) scripts.push([script, attached || script.text])
    } else if (!word.text.startsWith('-')) {
      // BSD sed takes an operand before `-e` as the script.
      if (scripts.length === 0) firstOperand ??= word
    } else if (
      !/^(-[nrEsuz]+|-i.*|--(quiet|silent|regexp-extended|null-data|in-place.*|version|))$/.test(word.text)
    ) {
      scripts.push([word, word.text])
    }
  }
  if (firstOperand) scripts.push([firstOperand, firstOperand.text])
  return scripts.filter(([word, text]) => !word.exact || !onlyEditsStream(text)).map(([word]) => word)
}

const SED_FLAGS = /^(-[nrEsuz]+|--(quiet|silent|regexp-extended))$/
const IN_PLACE = /^(?:-[nrEsuz]*i|--in-place=?)([\w.~-]*)$/
/** BSD sed takes the word after GNU's script for the script. */
const COULD_BE_SCRIPT = /[;{\n]|^[\d\s,$!]*w\s*[./~]|^s\W.*w/

/** Reads a sed that only edits the stream, or its files in place, in the GNU or the BSD spelling. */
export function sedGrammar(args: Word[]): Roles | undefined {
  const scripts: Word[] = []
  const files: Word[] = []
  let suffix: string | undefined
  let bsdSuffix = false
  for (let index = 0; index < args.length; index++) {
    const word = args[index]!
    const next = args[index + 1]
    if (!word.text.startsWith('-')) files.push(word)
    else if (!word.exact) return undefined
    else if (next && /^(-[nrEsuz]*e|--expression)$/.test(word.text) && !files.length)
      scripts.push(args[++index]!)
    else if (IN_PLACE.test(word.text) && suffix === undefined) {
      suffix = IN_PLACE.exec(word.text)![1]!
      bsdSuffix =
        !suffix && !files.length && !!next?.exact && /^(\.(bak|orig|old|tmp|backup))?$/.test(next.text)
      if (bsdSuffix) suffix = args[++index]!.text
    } else if (!SED_FLAGS.test(word.text)) return undefined
  }
  if (!scripts.length) scripts.push(...files.splice(0, 1))
  if (!scripts.length || !scripts.every(({ exact, text }) => exact && onlyEditsStream(text))) return undefined
  if (suffix === undefined) return files.map((word) => ({ word, role: 'read' }))
  if (!suffix && !bsdSuffix && files[1] && COULD_BE_SCRIPT.test(files[0]!.text)) return undefined
  // GNU sed takes the script after `-i ''` for a file, which `-n` would empty.
  if (bsdSuffix && args.some(({ text }) => /^(-[a-zA-Z]*n|--quiet|--silent)/.test(text)))
    files.push(...scripts)
  const backups = suffix ? files.map((word) => withSuffix(word, suffix)) : []
  return [
    ...files.map((word): Roles[number] => ({ word, role: 'write' })),
    ...backups.map((word): Roles[number] => ({ word, role: 'write', implied: true })),
  ]
}

/** Reads an awk that only prints what it finds in the files that follow its program. */
export function awkGrammar(args: Word[]): Roles | undefined {
  if (riskyAwkPrograms(args).length) return undefined
  let at = 0
  for (; /^-[Fv]/.test(args[at]?.text ?? ''); at++) if (args[at]!.text.length === 2) at++
  if (!args[at] || args.slice(0, at).some(({ exact }) => !exact)) return undefined
  // A program can add to its own list of files, and print the environment.
  if (/ARGV|ENVIRON|SYMTAB/.test(args[at]!.text)) return undefined
  const files = args.slice(at + 1)
  return files.some(({ text }) => /^-./.test(text))
    ? undefined
    : files.map((word) => ({ word, role: 'read' }))
}

/** The arguments of awk that could make it write a file or run a command. */
export function riskyAwkPrograms(args: Word[]): Word[] {
  for (let index = 0; index < args.length; index++) {
    const word = args[index]!
    const { text, exact } = word
    if (!/^-[Fv]/.test(text)) return exact && onlyPrints(text) ? [] : [word]
    const value = exact && text.length === 2 ? args[++index] : word
    if (value?.splits || (!exact && text.length === 2)) return [value ?? word]
  }
  return []
}

function onlyPrints(program: string): boolean {
  const printAt = program.indexOf('print')
  const redirects = printAt >= 0 && />|(?<!\|)\|(?!\|)/.test(program.slice(printAt))
  return !redirects && !/^-|system|getline|@|\\\n/.test(program)
}
