// A blank picture, one pixel in size. A computer call takes nothing but a screenshot for its result.
const BLANK_SCREEN =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4//8/AAX+Av4N70a4AAAAAElFTkSuQmCC'

/** OpenAI's own tools that the app runs, by the type of their call, each with how its output says `text`. */
const OUTPUTS = new Map<string | undefined, (text: string) => object>([
  ['apply_patch_call', (output) => ({ status: 'failed', output })],
  ['local_shell_call', (output) => ({ output })],
  ['shell_call', (stderr) => ({ output: [{ stdout: '', stderr, outcome: { type: 'exit', exit_code: 1 } }] })],
  ['computer_call', () => ({ output: { type: 'computer_screenshot', image_url: BLANK_SCREEN } })],
])

/** A call to one of those tools, or its output. */
export interface BuiltInItem {
  type?: string
  id?: string
  call_id?: string
  action?: unknown
  actions?: unknown
  operation?: unknown
  status?: string
  output?: unknown
}

/** Whether an item's type is that of a call to one of those tools. */
export const isBuiltInCall = (type: string | undefined): boolean => OUTPUTS.has(type)

/** Whether an item's type is that of the output of one of those tools. */
export const isBuiltInOutput = (type: string | undefined): boolean =>
  !!type?.endsWith('_output') && OUTPUTS.has(type.slice(0, -'_output'.length))

/** The output for a call that has none. */
export const builtInOutput = (type: string, call_id: string, text: string): object => ({
  type: `${type}_output`,
  call_id,
  ...OUTPUTS.get(type)!(text),
})
