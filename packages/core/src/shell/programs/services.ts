import { anyOf, flags, like, oneOf } from './finders.js'
import type { Programs } from './program.js'

/** The programs that reach other machines and services. Their operands say what is acted on, so grants name them. */
export const SERVICES: Programs = {
  curl: {
    options: '-f -i -s -S -v --fail --include --show-error --silent -m= --connect-timeout= --max-time=',
    operands: ['named'],
    changes: anyOf(
      flags(
        `-o -O -c -D -K -T --alt-svc --config --cookie-jar --dump-header --etag-save --hsts --libcurl --output-dir
          --remote-name-all --ssl-sessions --stderr --trace-ascii --upload-file`,
      ),
      like(/%output\{|^(-X|--request=)?DELETE$/),
      // The format of --write-out can name a file to write, and can itself come from a file.
      (args) =>
        args.filter(
          ({ text }, at) => /^(-\w*w|--write-out)$/.test(args[at - 1]?.text ?? '') && text[0] === '@',
        ),
    ),
  },
  wget: {
    once: true,
    changes: flags('-a -o -O -P --append-output --directory-prefix --output-document --output-file'),
    runs: flags('-e --execute --use-askpass'),
  },
  'docker,podman': {
    options: '-H=named -c=named -l=named --config=named --context=named --host=named --log-level=named',
    needsOperand: true,
    changes: like(/^(prune|rm|rmi|--privileged|--volumes)$/),
  },
  'docker,podman images,logs,ps': { options: '-a -q --all --format= --since= --tail=', operands: ['named'] },
  'docker,podman compose down': { changes: flags('-v --rmi') },
  kubectl: {
    options:
      '-n=named -s=named --cluster=named --context=named --kubeconfig=named --namespace=named --server=named --user=named',
    needsOperand: true,
    changes: like(/^(delete|drain|--force|--prune)$/),
  },
  helm: { needsOperand: true, changes: like(/^(del|delete|un|uninstall)$/), runs: flags('--post-renderer') },
  'terraform,tofu': { needsOperand: true, changes: oneOf('destroy rm -auto-approve -destroy') },
  'aws,az,gcloud': { needsOperand: true, changes: like(/^(--)?(delete|terminate|rb$|rm$)/) },
}
