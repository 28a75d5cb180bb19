import which from 'which';

const onPath = ['chromium', 'chromium-browser', 'google-chrome']
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);

/** With no Chromium named or on PATH, Playwright looks for the one it downloads. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || onPath || undefined,
  args: ['--disable-gpu', '--disable-quic'],
};
