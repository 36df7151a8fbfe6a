import manifest from 'ai/package.json' with { type: 'json' }

/** The version of `ai` that this package's source resolves to. */
export const sdkVersion: string = manifest.version
