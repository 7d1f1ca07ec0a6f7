import { execFileSync } from 'node:child_process';

/**
 * How puppeteer starts the system's Chromium, cut off from the network.
 * @returns {import('puppeteer').LaunchOptions}
 */
export function launchOptions() {
  const executablePath = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync',
    '--host-resolver-rules=MAP * ~NOTFOUND'];
  return { executablePath, args: process.getuid?.() === 0 ? [...args, '--no-sandbox'] : args };
}
