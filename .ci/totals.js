/** Prints `N passed, N failed`. A failed check, a test that did not run, and a run that broke each count as failed. */
import { readFileSync } from "node:fs";

const [report = "", testStatus, brokenChecks] = process.argv.slice(2);
const { numPassedTests: passed = 0, numTotalTests: total = 0 } = JSON.parse(readFileSync(report, "utf8") || "{}");
const failed = Math.max(total - passed, testStatus === "0" ? 0 : 1) + Number(brokenChecks);
console.log(`${passed} passed, ${failed} failed`);
process.exit(failed === 0 ? 0 : 1);
