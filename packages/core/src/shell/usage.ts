import { isInstalled, operandItems, parseCommand, type Item } from './parse-command.js'
import type { PathBudget } from './path-budget.js'
import { pathsOf, type PathUse } from './paths.js'
import type { Risk } from './risks.js'
import { expand, originOf, type Word } from './word.js'

/** What a command's words mean, as far as its program is known. */
export interface Usage {
  /** The words that a grant must spell out. The others are harmless options, payloads and paths. */
  named: Set<Word>
  paths: PathUse[]
  /** Every word has a known role. */
  understood: boolean
  /** Its paths tell all that it does. */
  plain: boolean
  /** What comes through its standard input cannot change what it does. */
  takesInput: boolean
  /** It may be offered as a grant. */
  offerable: boolean
}

/**
 * What is more than a path or a test's name: a file of further arguments, a setting, a URL, a package or its
 * version, or the `false` that turns off the option before it.
 */
const MORE_THAN_NAME = /^[@+]|^[^[]*(=|:\/\/|@)|^(npm|jsr):|^(false|null)$/

/** The words, beside its name, that say what kind of thing a command does. */
function namedWords(items: Item[], unread: Word[], risks: Risk[]): Word[] {
  const risky = new Set(risks.map(({ word }) => word))
  const isNamed = ({ word, role, option }: Item): boolean =>
    role === 'named' ||
    (role === 'use' && MORE_THAN_NAME.test(word.text)) ||
    // With an unknown option, nothing says what becomes of the operands.
    (!option && unread.length > 0) ||
    // Where a program takes any operand, only its finders tell a harmless one from one that does more.
    (!option && (role === 'text' || role === 'use') && risky.has(originOf(word)))
  return [...items.filter(isNamed).flatMap(({ word, option }) => (option ? [option, word] : word)), ...unread]
}

function readUsage(command: Word[], risks: Risk[], document?: Word): Usage {
  const words = command.flatMap(expand)
  const parsed = parseCommand(words)
  const { entry, head } = parsed
  const byGrammar = entry?.grammar?.(words.slice(head.length), document)
  const items = byGrammar ?? [...parsed.items, ...operandItems(parsed)]
  const unread = byGrammar ? [] : parsed.unread
  const named = namedWords(items, unread, risks)
  const isBare = !!entry?.needsOperand && !parsed.operands.length && !unread.length
  const plain =
    !!entry?.plain && (!!byGrammar || !entry.grammar) && !named.length && !isBare && isInstalled(head[0]!)
  return {
    named: new Set([...head, ...named].map(originOf)),
    paths: pathsOf({ ...parsed, unread }, items),
    understood: !!entry && !unread.length,
    plain,
    takesInput: plain || (!!entry?.input && !unread.length),
    offerable: !entry?.once && !isBare,
  }
}

/** Works out what a command's words mean. What is not known is named, and may be a path. */
export function usageOf(words: Word[], risks: Risk[], budget: PathBudget, document?: Word): Usage {
  const usage = budget.spend(words.flatMap(({ globs = [] }) => globs)) && readUsage(words, risks, document)
  if (usage && budget.spend(usage.paths.map(({ glob }) => glob))) return usage
  return {
    named: new Set(words),
    paths: [{ words, glob: undefined, access: 'read' }],
    understood: false,
    plain: false,
    takesInput: false,
    offerable: false,
  }
}
