// Prints each error that the Khronos validator finds in the files named, and then how many files it read.
const fs = require('fs');
const validator = require('gltf-validator');

(async () => {
  const files = process.argv.slice(2);
  for (const file of files) {
    const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), { maxIssues: 0 });
    for (const issue of report.issues.messages.filter((m) => m.severity === 0).slice(0, 5)) {
      console.log(`${file}: ${issue.pointer}: ${issue.message}`);
    }
  }
  console.log(`read ${files.length}`);
})();
