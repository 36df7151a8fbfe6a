import type { Word } from './word.js'

const bracket = (delimiter: string): string =>
  String.raw`\[(?!\^?\])(?:\[:\w+:\]|(?!${delimiter})[^\][\\\n])+\]`
const regex = (delimiter: string): string =>
  String.raw`(?:\\.|${bracket(delimiter)}|(?!${delimiter})[^[\\\n])*`
const ADDRESS = String.raw`(?:[+~]?\d+(?:~\d+)?|\$|/${regex('/')}/I?)`
const SUBSTITUTE = String.raw`s([/|#,:@!])${regex('\\1')}\1(?:\\.|(?!\1)[^\\\n])*\1[gIip\d]*`
/** One sed command that only prints, drops or rewrites lines: not `w` or `e`, as a command or as a flag. */
const SED_COMMAND = String.raw`(?:${ADDRESS}(?:,${ADDRESS})? *)?!?(?:[dDgGhHnNpPqQx=]|${SUBSTITUTE}) *(?:$|[;\n}][\s;}]*)`
const SED_BLOCK = String.raw`${ADDRESS}(?:,${ADDRESS})? *!?\{\s*`

function onlyEditsStream(script: string): boolean {
  const command = new RegExp(`${SED_COMMAND}|${SED_BLOCK}`, 'y')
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
  const redirects = printAt >= 0 && program.includes('>', printAt)
  return !redirects && !/^-|system|getline|@|\\\n|(?<!\|)\|(?!\|)/.test(program)
}
