// The least that a library would need on top to stand in for the gate's parser: a limit on depth, and
// notice of a key given twice. Only then would big integers need a second, exact parse, so that is free here.

const MAX_DEPTH = 256

function countWrittenKeys(text) {
  let keys = 0
  let depth = 0
  let inString = false
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === 34) inString = !inString
    else if (inString) at += code === 92 ? 1 : 0
    else if (code === 58) keys++
    else if (code === 93 || code === 125) depth--
    else if ((code === 91 || code === 123) && ++depth > MAX_DEPTH) throw new Error('Too deep')
  }
  return keys
}

function countParsedKeys(value) {
  if (!value || typeof value !== 'object') return 0
  const children = Array.isArray(value) ? value : Object.values(value)
  return children.reduce(
    (keys, child) => keys + countParsedKeys(child),
    children === value ? 0 : children.length,
  )
}

/** Adds both checks to a contestant. */
export const safeguarded = (contestant) => async (input, read) => {
  const value = await contestant(input, read)
  if (countWrittenKeys(input.text) !== countParsedKeys(value)) throw new Error('A key is given twice')
  return value
}
