import type { Program, Programs } from './program.js'

const wrapper = (options = '', operands = 0): Program => ({
  options,
  launches: { transparent: true, operands },
})
const runner = (options = ''): Program => ({ options, launches: {} })
const PACKAGE_RUNNER = '-y -q -p=named --yes --no --no-install --quiet --package=named'

/** The programs that start others. An option that is not listed makes what they start unknown. */
export const LAUNCHERS: Programs = {
  'builtin,nohup': wrapper(),
  command: wrapper('-p'),
  env: wrapper('-! -i! -0 -v -u=named -C=dir --ignore-environment! --null --unset=named --chdir=dir'),
  nice: wrapper('-# -n= --adjustment='),
  stdbuf: wrapper('-i= -o= -e= --input= --output= --error='),
  time: wrapper('-l -p -v -f= --portability --verbose --format='),
  timeout: wrapper('-v -k= -s= --foreground --preserve-status --verbose --kill-after= --signal=', 1),
  xargs: wrapper(
    '-0 -r -t -x -a=named -d= -E= -I= -L= -n= -P= -s= --null --no-run-if-empty --verbose --arg-file=named --delimiter= --max-args= --max-procs=',
  ),
  'busybox,cross-env': runner(),
  caffeinate: runner('-d -i -m -s -u -t= -w='),
  exec: runner('-c -l'),
  ionice: runner('-t -c= -n= --class= --classdata='),
  setsid: runner('-c -f -w --fork --wait'),
  taskset: { options: '-a -c', launches: { operands: 1 } },
  eval: { launches: { script: true } },
  watch: {
    options: '-b -c -d -e -g -p -t -n= --color --differences --no-title --interval=',
    launches: { script: true },
  },
  doas: { ...runner('-n -u='), once: true },
  sudo: {
    ...runner('-E -H -S -b -k -n -g= -p= -u= --preserve-env --non-interactive --group= --user='),
    once: true,
  },
  chroot: { launches: { operands: 1, elsewhere: true }, once: true },
  ssh: {
    options: '-4 -6 -n -q -t -T -v -i=named -l= -p=',
    launches: { operands: 1, script: true, elsewhere: true },
    once: true,
  },

  'bunx,npx,pnpx': runner(PACKAGE_RUNNER),
  'npm exec,x': runner(`${PACKAGE_RUNNER} -w= --workspace= --workspaces`),
  'bun x': runner(PACKAGE_RUNNER),
  'pnpm,yarn dlx': runner(),
  'pnpm exec': runner(),
  'yarn exec': { launches: { script: true } },
  'bundle,composer exec': runner(),
  'hatch,pdm,pipenv,pipx,pixi,poetry,rye run': runner(),
  'conda,mamba,micromamba run': runner('-n=named --name=named --no-capture-output'),
  'uv run': runner(
    '-q --all-extras --frozen --locked --no-sync --directory=dir --extra= --group= --project=use --python= --with=',
  ),
  uvx: runner('-q --from= --python= --with='),
  'uv tool run': runner('-q --from= --python= --with='),

  'alias,at,batch,bind,chrt,cmd,compgen,complete,csh,enable,entr,fakeroot,fc,fish,flock,gdb,hash,let,ltrace,mapfile':
    { launches: 'unread' },
  'nsenter,parallel,pkexec,powershell,pwsh,readarray,runuser,screen,script,sg,strace,su,systemd-run,tcsh,tmux,trap':
    { launches: 'unread' },
  'unbuffer,unshare,valgrind,wsl,xvfb-run': { launches: 'unread' },
}
