/** What a tool says of one of its arguments, as a call carries it. */
export interface FieldWords {
  label?: string
  /** The value, in the tool's own words. */
  text?: string
  multiline?: boolean
  editable?: boolean
  sensitive?: boolean
}
