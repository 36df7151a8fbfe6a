import type { ChatStore } from '../chat/chat.js'

export interface WorkspaceFile {
  path: string
  content: string
}

/** The files that the tools act on. They are part of the chat, and never touch a disk of their own. */
export interface Workspace {
  /** The file at a path, or every file under it. */
  list(path?: string): WorkspaceFile[]
  read(path: string): string
  write(path: string, content: string): void
  append(path: string, content: string): void
  remove(path: string): void
}

/** A path from the workspace's root, with `.` and `..` resolved. Undefined if it leads outside. */
export function resolvePath(path: string): string | undefined {
  const names: string[] = []
  for (const name of path.split(/[\\/]/)) {
    if (name === '..' && !names.pop()) return undefined
    if (name && name !== '.' && name !== '..') names.push(name)
  }
  return names.join('/') || '.'
}

export function workspaceOf(chat: ChatStore): Workspace {
  const files = (): WorkspaceFile[] => chat.getState().files
  const find = (path: string): WorkspaceFile | undefined => files().find((file) => file.path === path)

  function inside(path: string): string {
    const resolved = resolvePath(path)
    if (!resolved) throw new Error(`Error: ${path} is outside the workspace.`)
    return resolved
  }

  function existing(path: string): WorkspaceFile {
    const file = find(inside(path))
    if (!file) throw new Error(`Error: there is no file at ${path}.`)
    return file
  }

  function list(given = '.'): WorkspaceFile[] {
    const path = inside(given)
    const found = files().filter((file) => path === '.' || `${file.path}/`.startsWith(`${path}/`))
    if (found.length === 0 && path !== '.') throw new Error(`Error: there is no file or folder at ${given}.`)
    return found
  }

  function write(given: string, content: string): void {
    const path = inside(given)
    const others = files().filter((file) => file.path !== path)
    if (path === '.' || others.some((file) => file.path.startsWith(`${path}/`))) {
      throw new Error(`Error: ${given} is a folder.`)
    }
    const blocker = others.find((file) => path.startsWith(`${file.path}/`))
    if (blocker) throw new Error(`Error: ${blocker.path} is a file, not a folder.`)
    chat.setState({
      files: [...others, { path, content }].sort((a, b) => a.path.localeCompare(b.path, 'en')),
    })
  }

  return {
    list,
    write,
    read: (path) => existing(path).content,
    append: (path, content) => write(path, (find(inside(path))?.content ?? '') + content),
    remove(path) {
      const removed = existing(path)
      chat.setState({ files: files().filter((file) => file !== removed) })
    },
  }
}
