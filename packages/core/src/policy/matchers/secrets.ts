import { literalOf, namesOverlap } from './wildcards.js'

/** The names of files and folders that usually hold a secret. */
const SECRETS = [
  '.env*',
  '*.env',
  ...['pem', 'key', 'p12', 'pfx', 'jks', 'keystore', 'ppk'].map((extension) => `*.${extension}`),
  ...['rsa', 'dsa', 'ecdsa', 'ed25519'].map((type) => `id_${type}*`),
  ...['.ssh', '.aws', '.gnupg', '.kube', '.netrc', '.npmrc', '.pypirc', '.pgpass', '.git-credentials'],
]

const LITERAL = new RegExp(`^(${SECRETS.join('|').replaceAll('.', '\\.').replaceAll('*', '.*')})$`, 'is')
/** With its last `*`, `id_rsa*` would meet `*auth*` in one letter. */
const STEMS = SECRETS.map((secret) => secret.replace(/^(id_\w+)\*$/, '$1'))

/**
 * Whether a path or a glob names a secret, or something in a folder of secrets. A glob does when it spells
 * some part of the secret's name, as `.e*` and `*.pem` do. A bare `*` is like a recursive search.
 */
export const isSecret = (glob: string): boolean =>
  glob.split('/').some((name) => {
    const literal = literalOf(name)
    return (
      LITERAL.test(literal ?? name) ||
      (literal === undefined && STEMS.some((stem) => namesOverlap(name, stem) === 2))
    )
  })
