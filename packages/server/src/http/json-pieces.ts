/** About how much text is made at a time. */
export const PIECE_SIZE = 32_768

/** What is left of `room` after a rough count of a value's JSON. It stops counting at zero. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value !== 'object' || !value) return room - (typeof value === 'string' ? value.length + 3 : 8)
  room -= 2
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && room > 0; index++) room = roomAfter(value[index], room)
    return room
  }
  for (const key in value) {
    if ((room = roomAfter((value as Record<string, unknown>)[key], room - key.length)) <= 0) break
  }
  return room
}

/** `JSON.stringify` for plain data, a piece at a time, so that a slow reader never holds a copy of a large value. */
export function* jsonPieces(value: unknown): Generator<string> {
  if (roomAfter(value, PIECE_SIZE) > 0) yield JSON.stringify(value) ?? 'null'
  else if (typeof value === 'string') {
    yield '"'
    // Half of a surrogate pair is written as an escape, so a cut through one reads back whole.
    for (let at = 0; at < value.length; at += PIECE_SIZE) {
      yield JSON.stringify(value.slice(at, at + PIECE_SIZE)).slice(1, -1)
    }
    yield '"'
  } else {
    const isList = Array.isArray(value)
    const members = value as Record<string | number, unknown>
    let piece = isList ? '[' : '{'
    let separator = ''
    for (const key of isList ? value.keys() : Object.keys(members)) {
      if (!isList && members[key] === undefined) continue
      piece += isList ? separator : `${separator}${JSON.stringify(key)}:`
      separator = ','
      for (const part of jsonPieces(members[key])) {
        if ((piece += part).length < PIECE_SIZE) continue
        yield piece
        piece = ''
      }
    }
    yield piece + (isList ? ']' : '}')
  }
}
