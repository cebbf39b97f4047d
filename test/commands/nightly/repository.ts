import { execa } from 'execa';

/** Makes `folder` a git repository, which the user's own git settings do not reach. */
export async function repository(folder: string) {
  const env = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_DIR: undefined, GIT_INDEX_FILE: undefined };
  const git = (...args: string[]) =>
    execa('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], { cwd: folder, env });
  await git('init', '--quiet');
  const release = async (tag: string) => {
    await git('add', '--all');
    await git('commit', '--quiet', '--allow-empty', '--message', tag);
    await git('tag', '--force', '--annotate', '--message', tag, tag);
  };
  return { git, release };
}
