import type { Command } from 'commander';

/** Adds `--sanitize`, which rewrites the command's specs. Reports and replay commands then repeat it by themselves. */
export function withSanitize(command: Command): Command {
  return command
    .option('--sanitize', 'build default and source: targets with ASan and UBSan')
    .hook('preAction', async () => {
      if (!command.opts().sanitize) return;
      const [{ defaultSpec }, { withSanitizers }] = await Promise.all([
        import('../targets/obtain.ts'),
        import('../targets/spec.ts'),
      ]);
      const sanitized = (specs: readonly string[] = []) =>
        (specs.length > 0 ? specs : [defaultSpec()]).map(withSanitizers);
      if (command.name() === 'install') command.processedArgs[0] = sanitized(command.processedArgs[0]);
      else if (command.options.some(({ long }) => long === '--target'))
        command.setOptionValue('target', sanitized(command.opts().target));
    });
}
