/** Why arguments could not be read. The message is written for the model. */
export class JsonError extends Error {
  declare code: 'invalid-arguments' | 'incomplete-arguments' | 'limit'

  constructor(code: JsonError['code'], message: string) {
    super(message)
    this.code = code
  }
}
