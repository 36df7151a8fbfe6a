/** Arguments are told by their names. One that is none of these is bound to its exact value. */
export const COMMAND_ARGUMENT = /^(commands?|cmd)$/i
export const URL_ARGUMENT = /ur[li]$/i
export const PATH_ARGUMENT = /(path|file|file_?name|dir|directory|folder)s?$|^(source|src|destination|dest)$/i

const REMARK = /^(description|explanation|justification|reason|timeout(ms)?)$/
const OF_COMMAND = /^((runin|is)?background|yieldtimems|maxoutput(tokens|length))$/
const OF_URL = /^(prompt|maxlength|startindex)$/
const OF_FILE =
  /^(contents?|(file)?text|diff|edits|(old|new)(text|str|string)|replaceall|offset|limit|(start|end|insert)line|viewrange)$/

/** A name without its case and separators. */
export const plainName = (name: string): string => name.replace(/[-_]/g, '').toLowerCase()

/** A list of edits could name other files. */
const isContent = (name: string, value: unknown): boolean =>
  (/^\d+$/.test(name) || OF_FILE.test(plainName(name))) &&
  (typeof value !== 'object' || Object.entries(value ?? {}).every((entry) => isContent(...entry)))

/** Whether an argument cannot change what a call does to the places that are `bound`. */
export function isPayload(name: string, value: unknown, bound: string[], kind?: string): boolean {
  const plain = plainName(name)
  const binds = (argument: RegExp): boolean => bound.some((other) => argument.test(other))
  // A search term may be a glob, which can leave the folder.
  const isTerm = kind === 'read' && /^(pattern|query)$/.test(plain) && !/(^|[{,])[/~]|\.\./.test(`${value}`)
  return (
    (binds(COMMAND_ARGUMENT) && (REMARK.test(plain) || OF_COMMAND.test(plain))) ||
    (binds(URL_ARGUMENT) && OF_URL.test(plain)) ||
    (binds(PATH_ARGUMENT) && (REMARK.test(plain) || isTerm || (!/^\d/.test(name) && isContent(name, value))))
  )
}
