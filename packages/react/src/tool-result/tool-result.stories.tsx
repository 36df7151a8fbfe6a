import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import * as examples from '../../examples/stories/tool-result.js'
import { ToolResult } from '../index.js'
import { example, press } from '../test-support/example.js'

export default {
  title: 'Components/ToolResult',
  component: ToolResult,
  parameters: { parts: ['ToolResult', 'Long text'] },
} satisfies Meta

export const Text = example(examples.Text)

export const Json = example(examples.Json)

/** Zero, false, empty text and no result each say what they are. */
export const NearlyNothing = example(examples.NearlyNothing)

export const McpParts = example(examples.McpParts)

/** An address can carry data to its owner, so the image loads only when the person asks. */
export const RemoteImage = example(examples.RemoteImage)

export const McpError = example(examples.McpError)

export const Failed = example(examples.Failed)

export const Long = example(examples.Long)

/** Only the text near the view is in the page. */
export const TenMegabytes = example(examples.TenMegabytes, {
  async play({ canvasElement }) {
    await press('Show all 10,200,000 characters')
    await expect(canvasElement.querySelector('[data-cg-part=result]')!.textContent.length).toBeLessThan(
      20_000,
    )
  },
})

const tinted: StoryObj['play'] = ({ canvasElement }) =>
  waitFor(() => expect(canvasElement.querySelector('[data-cg-tint]')).not.toBeNull())

export const Terminal = example(examples.Terminal, { play: tinted })

export const TerminalError = example(examples.TerminalError, { play: tinted })

export const SourceFile = example(examples.SourceFile, { play: tinted })

/** What a tool prints with `ctx.output` shows on its card while it runs. */
export const RunningOutput = example(examples.RunningOutput, { play: tinted })
