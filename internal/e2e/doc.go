// Package e2e runs the tests in .ci/e2e against fresh builds of the command, the
// live editor and the DSH plugin. They need the build tag e2e, Node 24, Chromium,
// and `npm run setup --prefix .ci`. Another test compares builds for several
// processors, and needs Linux with qemu-user.
package e2e
