// Saves what a phone shows once it has read a picture. Usage: node scripts/photograph-solver.js PICTURE PNG

import { solvePicture, withSolver } from './site.js';

const [picture = '', path = ''] = process.argv.slice(2);

await withSolver(async (page) => {
  await solvePicture(page, picture);
  await page.screenshot({ path });
});
