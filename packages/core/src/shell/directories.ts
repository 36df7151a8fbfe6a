import { globsOf, type Word } from './word.js'

/** The folders that a command could run in, as globs from where the line starts. Undefined is one that cannot be told. */
export type Directories = (string | undefined)[]

/** Where the shell could be after something has succeeded, and after it has failed. */
export interface Outcome {
  ok: Directories
  failed: Directories
}

/** Each `cd` that may fail doubles the possibilities. */
const MAX_DIRECTORIES = 32
/** Each `cd` lengthens the folder of all that follow. */
const MAX_FOLDER_LENGTH = 1024

/** Where a path leads from a folder. */
export function from(folder: string | undefined, path: string | undefined): string | undefined {
  if (path === undefined || /^[/~]/.test(path)) return path
  return folder && folder.length <= MAX_FOLDER_LENGTH ? `${folder}/${path}` : undefined
}

/** Every folder of several lists. */
export function union(...lists: Directories[]): Directories {
  if (lists.every((list) => list === lists[0])) return lists[0]!
  const all = [...new Set(lists.flat())]
  return all.length > MAX_DIRECTORIES ? [undefined] : all
}

/** The outcome of something that stays where it is. */
export const staying = (directories: Directories): Outcome => ({ ok: directories, failed: directories })

/** Where a change to one folder leads. */
export function moved(directories: Directories, target: Word | undefined): Directories {
  const [glob, other] = (target && !/^[-+]|^$/.test(target.text) && !target.splits && globsOf(target)) || []
  return union(
    directories.map((folder) => from(folder, other === undefined ? glob : undefined)),
    [],
  )
}

/** Where the shell is after one command. A `cd` can fail, and then the next command runs where it was. */
export function after([name, ...args]: Word[], directories: Directories): Outcome {
  if (name?.text === 'popd') return staying([undefined])
  if (name?.text !== 'cd' && name?.text !== 'pushd') return staying(directories)
  return { ok: moved(directories, args.length === 1 ? args[0] : undefined), failed: directories }
}
