/** The words that this adapter puts on a card. */
export interface ClaudeLabels {
  /** Claude's `acceptEdits` mode. */
  acceptEdits: string
  addDirectories(directories: string[]): string
  /** `rules` are in Claude's notation, such as `Bash(npm test *)`. */
  addRules(rules: string[]): string
  /** The field for an answer that is not among a question's options. */
  otherAnswer: string
  /** The shell has left the folder in which it began. */
  runsIn(directory: string): string
}

/** The English labels. */
export const LABELS: ClaudeLabels = {
  acceptEdits: 'Let Claude edit, move and delete files in its folders for this session',
  addDirectories: (directories) => `Let Claude work in ${directories.join(', ')} for this session`,
  addRules: (rules) => `Let Claude use ${rules.join(', ')} for this session`,
  otherAnswer: 'Something else',
  runsIn: (directory) => `This runs in ${directory}.`,
}
