// Package golden checks undine against facts recorded from mermaid-cli: whether
// a diagram is valid, and its words, nodes, edges and groups. To add a case, put
// a diagram in testdata and run .ci/goldens --missing.
package golden
