// Package e2e runs the browser tests in .ci/e2e against a fresh build of the
// command. They need the build tag e2e, Node, Chromium, and `npm ci` in .ci.
package e2e
