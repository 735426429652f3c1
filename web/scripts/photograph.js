// Saves what a phone shows once it has read a picture. Usage: node scripts/photograph.js PICTURE PNG

import { solvePicture, withSolver } from './solver-page.js';

const [picture = '', path = ''] = process.argv.slice(2);

await withSolver(async (page) => {
  await solvePicture(page, picture);
  await page.screenshot({ path });
});
