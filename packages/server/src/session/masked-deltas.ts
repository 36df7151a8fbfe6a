import { createParser, DEFAULT_LIMITS, MASK } from '@callgate/core/internal'

/** Takes the next piece of a call's argument text, and gives what clients may see of it. */
export type DeltaMask = (text: string) => string

/** Replaces the values of sensitive arguments as they stream. Text that is not a JSON object is held back. */
export function createDeltaMask(sensitive: ReadonlySet<string>): DeltaMask {
  // The scan below trusts the text to be JSON, and this says when it is not.
  const parser = createParser(DEFAULT_LIMITS.depth)
  let depth = 0
  let string: 'outside' | 'inside' | 'escape' = 'outside'
  /** The text of the argument's name, from the brace or comma before it. Undefined once its value has begun. */
  let name: string | undefined
  let isHiding = false
  let isStopped = false

  function shown(character: string): string {
    if (string !== 'outside') {
      string =
        string === 'escape'
          ? 'inside'
          : character === '\\'
            ? 'escape'
            : character === '"'
              ? 'outside'
              : 'inside'
    } else if (depth === 0) {
      if (character === '{') [depth, name] = [1, '']
      else if (character.trim()) isStopped = true
      return isStopped ? '' : character
    } else if (depth === 1 && character === ':') {
      isHiding = sensitive.has(JSON.parse(name!) as string)
      name = undefined
      return isHiding ? `:${JSON.stringify(MASK)}` : ':'
    } else if (depth === 1 && (character === ',' || character === '}')) {
      isStopped = character === '}'
      isHiding = false
      name = ''
      return character
    } else if (character === '"') string = 'inside'
    else if (character === '{' || character === '[') depth++
    else if (character === '}' || character === ']') depth--
    if (name !== undefined) name += character
    return isHiding ? '' : character
  }

  return (text) => {
    let safe = ''
    try {
      if (!isStopped) parser.push(text)
      for (let at = 0; at < text.length && !isStopped; at++) safe += shown(text[at]!)
    } catch {
      isStopped = true
    }
    return safe
  }
}
