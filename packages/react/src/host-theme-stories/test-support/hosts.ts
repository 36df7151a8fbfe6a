import { compile } from 'tailwindcss'
import tailwind from 'tailwindcss/index.css?raw'
import shadcn from '../../../examples/themes/shadcn.css?raw'
import callgate from '../../styles.css?inline'

/** The variables that a shadcn/ui project declares, with a neutral palette. */
export const SHADCN_PROJECT = `
:root {
  --radius: 0.625rem; --card: oklch(1 0 0); --card-foreground: oklch(0.145 0 0); --border: oklch(0.922 0 0);
  --muted: oklch(0.97 0 0); --muted-foreground: oklch(0.556 0 0);
  --primary: oklch(0.205 0 0); --primary-foreground: oklch(0.985 0 0);
}
.dark {
  --card: oklch(0.205 0 0); --card-foreground: oklch(0.985 0 0); --border: oklch(1 0 0 / 10%);
  --muted: oklch(0.269 0 0); --muted-foreground: oklch(0.708 0 0);
  --primary: oklch(0.922 0 0); --primary-foreground: oklch(0.205 0 0);
}`

/** A shadcn/ui project's whole stylesheet, built by Tailwind itself for the given classes. */
export async function buildTailwind(classes: string): Promise<string> {
  const { build } = await compile(shadcn + SHADCN_PROJECT, {
    loadStylesheet: async (path, base) => ({
      path,
      base,
      content: path === 'tailwindcss' ? tailwind : callgate,
    }),
  })
  return build(classes.split(' '))
}

const VSCODE_COLOURS = {
  'editor-background': { light: '#ffffff', dark: '#1f1f1f' },
  'textCodeBlock-background': { light: '#f8f8f8', dark: '#2b2b2b' },
  foreground: { light: '#3b3b3b', dark: '#cccccc' },
  descriptionForeground: { light: '#3b3b3b', dark: '#9d9d9d' },
  'panel-border': { light: '#e5e5e5', dark: '#2b2b2b' },
  'textLink-foreground': { light: '#005fb8', dark: '#4daafc' },
  focusBorder: { light: '#005fb8', dark: '#0078d4' },
}

/** A stand-in for the variables that VS Code sets on a webview's root. */
export const vscodeVariables = (theme: 'light' | 'dark'): string => `:root {
  ${Object.entries(VSCODE_COLOURS)
    .map(([name, colours]) => `--vscode-${name}: ${colours[theme]};`)
    .join('\n')}
  --vscode-font-family: Ubuntu, sans-serif;
  --vscode-editor-font-family: 'Droid Sans Mono', monospace;
  --vscode-font-size: 13px;
}`
