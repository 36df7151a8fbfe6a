import type { Issue } from '@callgate/core'
import { count } from './count.js'

/** The words of a form's fields and of their errors. A limit comes as the schema wrote it. */
export const formFieldStrings = {
  formEditAsJson: 'Edit as JSON',
  /** Names the only field of a form whose schema gives it no title. */
  formValue: 'Value',
  /** The same for a reply, and for the `answer` that a model asks for. */
  formAnswer: 'Your answer',
  formOptional: 'optional',
  formReadOnly: 'Can’t be changed',
  /** Stands in a secret's empty field. */
  formSecretKept: 'Hidden. Type to replace it.',
  /** `text` is the tool's own wording of the value, such as an amount of money. */
  formOriginally: (text: string): string => `Originally ${text}`,
  formHiddenCharacters: 'This text holds hidden characters:',
  formYes: 'Yes',
  formNo: 'No',
  formNone: 'None',
  formChoose: 'Choose…',
  formOther: 'Other',
  formOtherLabel: (label: string): string => `${label}: other`,
  formItem: (label: string, position: number): string => `${label} ${position}`,
  formAdd: 'Add',
  formAddLabel: (label: string): string => `Add: ${label}`,
  formRemove: 'Remove',
  formRemoveLabel: (label: string): string => `Remove: ${label}`,
  formClear: 'Clear',
  formClearLabel: (label: string): string => `Clear: ${label}`,

  formRequired: 'Fill this in.',
  formChoiceRequired: 'Choose one of the options.',
  formWrongType: (type: 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object'): string =>
    ({
      string: 'Enter text, in double quotes.',
      number: 'Enter a number, such as 12 or 12.5.',
      integer: 'Enter a whole number.',
      boolean: 'Enter true or false.',
      array: 'Enter a list, in square brackets.',
      object: 'Enter an object, in curly brackets.',
    })[type],
  formTooSmall: (limit: number, exclusive: boolean): string =>
    exclusive ? `Enter more than ${limit}.` : `Enter ${limit} or more.`,
  formTooLarge: (limit: number, exclusive: boolean): string =>
    exclusive ? `Enter less than ${limit}.` : `Enter ${limit} or less.`,
  formNotMultiple: (step: number): string => `Enter a multiple of ${step}.`,
  formTooShort: (limit: number): string => `Use at least ${count(limit, 'character')}.`,
  formTooLong: (limit: number): string => `Use at most ${count(limit, 'character')}.`,
  formTooFew: (limit: number): string => `Give at least ${count(limit, 'item')}.`,
  formTooMany: (limit: number): string => `Give at most ${count(limit, 'item')}.`,
  formRepeated: 'Give each item only once.',
  /** `format` is the schema's `format`, if it has one. */
  formWrongFormat: (format?: string): string =>
    format === 'email'
      ? 'Enter an e-mail address, such as name@example.com.'
      : format === 'uri'
        ? 'Enter a full address, such as https://example.com.'
        : format === 'date'
          ? 'Enter a date, such as 2030-01-31.'
          : format === 'date-time'
            ? 'Enter a date and time, such as 2030-01-31T09:30:00Z.'
            : 'This is not in the form that is expected.',
  /** Words what the tool's own validator said about a field. */
  formIssue: ({ message }: Issue): string => message,
  formDropped: 'The tool would ignore this. Remove it.',
  formNotAccepted: 'This is not accepted here. Remove it.',
  formChangedReadOnly: 'This can’t be changed. Put back what it was.',
}
