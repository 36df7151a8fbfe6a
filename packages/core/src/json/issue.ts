/** One thing that is wrong with some arguments or a reply. `path` leads to the value, and is empty for the whole. */
export interface Issue {
  path: (string | number)[]
  /** In English. */
  message: string
  /** Set for an edit that changes a read-only argument, or adds a key that the tool would drop. */
  code?: 'readonly' | 'dropped'
}
