/** The words of a file's change, of a masked argument and of a running tool's output. */
export const viewStrings = {
  /** Follows the file's path. */
  fileChange: (change: 'create' | 'edit' | 'replace' | 'delete' | 'none'): string =>
    ({
      create: 'New file',
      edit: 'Changes the file',
      replace: 'Replaces the file',
      delete: 'Deletes the file',
      none: 'No change',
    })[change],
  textBefore: 'Before',
  textAfter: 'After',
  /** Is spoken in place of a sensitive value. */
  maskedValue: 'Hidden',
  outputLabel: 'Output',
  outputCut: 'Earlier output was dropped.',
}
