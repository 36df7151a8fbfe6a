import type { Redirect, SyntaxNode, Word as WordNode } from 'unbash'
import { readWord, type Bindings } from './word.js'

/** Why no rule can cover something: it changes a file or the shell, or it could run any command. */
export type Effect = 'changes' | 'runs'

const NUMBER = /^\s*-?\d+\s*$/
const NUMERIC_TEST = /^-(eq|ne|lt|le|gt|ge)$/
/** Output that goes here is written to no file. */
export const SINK = /^\/dev\/(null|stdout|stderr)$/
/** Programs read upper-case and underscored names from the environment, and zsh ties `path` to `PATH`. */
const LOOP_VARIABLE = /^([A-Z]|(?!.*path$)[a-z][a-zA-Z\d]*)$/

const PUBLIC_VARIABLE =
  /^([?#$!@*\d-]|HOME|OLDPWD|OSTYPE|PATH|PIPESTATUS|PWD|RANDOM|SECONDS|SHELL|TERM|USER)$/

/** Whether a piece of syntax expands a variable that the line did not set, and that could hold a secret. */
export function readsEnvironment(node: SyntaxNode, bindings: Bindings): boolean {
  const name =
    node.type === 'SimpleExpansion'
      ? node.text.slice(1)
      : node.type === 'ParameterExpansion' && node.parameter
  return name !== false && !bindings.has(name) && !PUBLIC_VARIABLE.test(name)
}

/** What a piece of syntax does by itself, apart from the commands inside it. */
export function effectOf(node: SyntaxNode): Effect | undefined {
  if (couldRunAnything(node)) return 'runs'
  return changesSomething(node) ? 'changes' : undefined
}

/** Arithmetic evaluates a variable's content as code, so only numbers are safe wherever Bash does sums. */
function couldRunAnything(node: SyntaxNode): boolean {
  switch (node.type) {
    case 'Script':
      return !!node.errors?.length
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return !node.script
    case 'ArithmeticCommandExpansion':
      return true
    case 'ArithmeticWord':
      return !NUMBER.test(node.value)
    case 'ArithmeticExpansion':
      return !/^\$[\d\s()+\-*/%<>=!&|^~?:,]*$/.test(node.text)
    case 'ArithmeticCommand':
      return !node.expression
    case 'TestBinary':
      return (
        NUMERIC_TEST.test(node.operator) && !(NUMBER.test(node.left.text) && NUMBER.test(node.right.text))
      )
    case 'TestUnary':
      return /^-[vR]$/.test(node.operator) && !/^\w+$/.test(node.operand.text)
    case 'ParameterExpansion':
      return node.prefix === '!' || (!!node.index && !/^(\d+|[@*])$/.test(node.index.text))
    case 'Slice':
      return !NUMBER.test(node.offset.text) || !NUMBER.test(node.length?.text ?? '0')
    case 'Transform':
      return node.operand.text === 'P'
    case 'Unknown':
      return true
    case 'Assignment':
      return !!node.index || node.value.type === 'ArrayValue'
    case 'HereDoc':
      return !node.closing
    case 'Default':
    case 'Remove':
    case 'CaseModification':
      return hidesExpansion(node.operand)
    case 'Replace':
      return hidesExpansion(node.pattern) || hidesExpansion(node.replacement)
    case 'AnsiCQuoted':
      // A plain `sh` ends the string at that quote, and runs what follows.
      return node.text.slice(0, -1).includes("\\'")
    default:
      return false
  }
}

/**
 * Whether quotes in the operand of a `${…}` are quotes depends on the operator and on what surrounds it: in a
 * here-document or in double quotes, Bash may expand what they hold.
 */
function hidesExpansion(operand: WordNode | undefined): boolean {
  const parts = operand?.parts ?? (operand ? [operand] : [])
  return parts.some(
    (part) =>
      /^(Word|Literal|SingleQuoted|AnsiCQuoted)$/.test(part.type) &&
      'value' in part &&
      /[$`]/.test(part.value),
  )
}

function changesSomething(node: SyntaxNode): boolean {
  switch (node.type) {
    case 'Redirect':
      return !isHarmless(node)
    case 'Default':
      return node.operator.endsWith('=')
    case 'For':
    case 'Select':
      return !LOOP_VARIABLE.test(node.name.text)
    case 'Function':
    case 'Coproc':
    case 'FileDescriptorVariable':
      return true
    default:
      return false
  }
}

/** Reading a file, copying a descriptor and discarding output are harmless. */
function isHarmless({ operator, target }: Redirect): boolean {
  if (!target) return false
  const { text, exact, splits } = readWord(target, { start: 0, end: 0 })
  if (operator === '<') {
    // Bash opens a network connection for these.
    const isSocket = (device: string): boolean =>
      text.startsWith(device) || (!exact && device.startsWith(text))
    return !splits && !['/dev/tcp/', '/dev/udp/'].some(isSocket)
  }
  return exact && (SINK.test(text) || (operator.endsWith('&') && /^(\d+-?|-)$/.test(text)))
}
