import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'

/** Starts the built app on a free port. With no `env`, it uses the mock model whatever keys this machine has. */
export async function serve(
  env: Record<string, string> = {},
): Promise<{ url: string; close(): Promise<unknown> }> {
  const server = spawn(
    process.execPath,
    ['next-cli.mjs', 'start', '--port', '0', '--hostname', '127.0.0.1'],
    {
      cwd: fileURLToPath(new URL('..', import.meta.url)),
      env: { ...process.env, NODE_ENV: 'production', OPENAI_API_KEY: '', ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  )
  const exited = once(server, 'exit')
  const url = await new Promise<string>((resolve, reject) => {
    let printed = ''
    server.stdout.on('data', (text) => {
      printed += text
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(printed)
      if (address && printed.includes('Ready')) resolve(address[0])
    })
    void exited.then(() => reject(new Error(`Next exited before it was ready.\n${printed}`)))
  })
  return { url, close: () => (server.kill('SIGKILL'), exited) }
}
