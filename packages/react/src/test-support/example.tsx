import type { StoryObj } from '@storybook/react-vite'
import type { FunctionComponent } from 'react'

/** A story that renders a component from examples/stories with the controls as props, and shows its code. */
export function example(
  Example: FunctionComponent<any> & { source?: string },
  { parameters, ...story }: StoryObj<any> = {},
): StoryObj<any> {
  return {
    render: (args: object) => <Example {...args} />,
    ...story,
    parameters: {
      ...parameters,
      docs: { ...parameters?.docs, source: { code: Example.source, language: 'tsx' } },
    },
  }
}
