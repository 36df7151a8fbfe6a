/** A name in lower-case words: `filePath` and `file_path` are both "file path". */
export const spacedName = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[-_.]+/g, ' ')
    .toLowerCase()

/** A name without its case and separators. */
export const plainName = (name: string): string => name.replace(/[-_]/g, '').toLowerCase()

const named =
  (words: RegExp) =>
  (name: string): boolean =>
    words.test(spacedName(name))

/** Arguments are told by the words of their names. One that is none of these is bound to its exact value. */
export const isCommandArgument = named(/^(commands?|command line|cmd)$/)
export const isUrlArgument = named(/\bur[li]$/)
export const isFolderArgument = named(/\b((work|out)?dir|directory|folder)$/)
export const isPathArgument = named(
  /\b((file|dir)?path|file( ?name)?|(work|out)?dir|directory|folder)s?$|^(source|src|destination|dest)$/,
)

const REMARK = /^(description|explanation|justification|reason|timeout(ms)?)$/
const OF_COMMAND = /^((runin|is)?background|yieldtimems|maxoutput(tokens|length))$/
const OF_URL = /^(prompt|maxlength|startindex)$/
const OF_FILE =
  /^(contents?|(file|insert)?text|diff|edits|(old|new)(text|str|string)|replaceall|offset|limit|(start|end|insert)line|viewrange)$/
/** With these, a diff says for itself which files it changes. */
export const DIFF_HEADER = /^(\+\+\+ |diff --git |\*\*\* \w+ (File|to):)/m

/** A list of edits could name other files. */
const isContent = (name: string, value: unknown): boolean =>
  (/^\d+$/.test(name) || OF_FILE.test(plainName(name))) &&
  (typeof value === 'object'
    ? Object.entries(value ?? {}).every((entry) => isContent(...entry))
    : !(name === 'diff' && DIFF_HEADER.test(`${value}`)))

/** Whether an argument cannot change what a call does to the places that are `bound`. */
export function isPayload(name: string, value: unknown, bound: string[], kind?: string): boolean {
  const plain = plainName(name)
  // A search term may be a glob, which can leave the folder.
  const isTerm = kind === 'read' && /^(pattern|query)$/.test(plain) && !/(^|[{,])[/~]|\.\./.test(`${value}`)
  return (
    ((REMARK.test(plain) || OF_COMMAND.test(plain)) && bound.some(isCommandArgument)) ||
    (OF_URL.test(plain) && bound.some(isUrlArgument)) ||
    ((REMARK.test(plain) || isTerm || (!/^\d/.test(name) && isContent(name, value))) &&
      bound.some(isPathArgument))
  )
}

/** The command lines in an argument: one as text, or a list of them under a plural name such as `commands`. */
export function linesIn(name: string, value: unknown): string[] | undefined {
  const lines = name.endsWith('s') && Array.isArray(value) ? value : [value]
  return lines.length && lines.every((line) => typeof line === 'string') ? lines : undefined
}
