import type { StoryObj } from '@storybook/react-vite'
import type { FunctionComponent } from 'react'
import { userEvent, waitFor, within } from 'storybook/test'

/** A story that renders a component from examples/stories with the controls as props, and shows its code. */
export function example(
  Example: FunctionComponent<any> & { source?: string },
  { parameters, ...story }: StoryObj<any> = {},
): StoryObj<any> {
  const source = { code: Example.source, language: 'tsx', ...parameters?.docs?.source }
  return {
    // A prop such as `defaultOpen` is read once, so its control starts the example again.
    render: (args: Record<string, unknown>) => <Example key={String(args.defaultOpen)} {...args} />,
    ...story,
    parameters: { ...parameters, docs: { ...parameters?.docs, source } },
  }
}

/** Presses a button once it appears, opening More options if that is where it is. */
export async function press(name: string | RegExp, inside: HTMLElement = document.body): Promise<void> {
  const { getAllByRole, queryAllByRole } = within(inside)
  const button = await waitFor(async () => {
    const [found] = queryAllByRole('button', { name })
    if (!found) queryAllByRole('button', { name: 'More options', expanded: false })[0]?.click()
    return found ?? getAllByRole('button', { name })[0]!
  })
  await userEvent.click(button)
}
