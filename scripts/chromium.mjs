import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { chromium } from 'playwright'

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

/** The path of a Chromium or Chrome on this machine, if there is one. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)))
  return [process.env.CHROMIUM_PATH, ...onPath, ...APPLICATIONS, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  )
}

/** Fetches Playwright's Chromium when none is found, or exits saying how to get one. */
export function ensureChromium() {
  if (findChromium()) return
  console.log("No Chromium or Chrome was found. Fetching Playwright's build.")
  const cli = fileURLToPath(new URL('../node_modules/playwright/cli.js', import.meta.url))
  spawnSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' })
  if (findChromium()) return
  console.error(`The browser tests need Chromium, and the download failed. Do one of these, then try again:
  Debian:    sudo apt-get update && sudo apt-get install -y chromium
  macOS:     brew install --cask google-chrome
  Anywhere:  set CHROMIUM_PATH to a Chromium or Chrome executable`)
  process.exit(1)
}

/** Options for Playwright's `launch`. */
export const launchOptions = () => ({ executablePath: findChromium(), args: ['--disable-quic'] })

/** Starts headless Chromium. */
export const launchChromium = () => chromium.launch(launchOptions())
