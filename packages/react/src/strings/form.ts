/** The words of a form that are needed before its fields have loaded. */
export const formStrings = {
  formLoading: 'Loading the form…',
  formUnavailable: 'The form could not be loaded. You can write JSON here instead.',
}
