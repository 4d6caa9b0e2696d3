// Package papers shows, with one test each, that Troupe can express the ways of deciding in the papers that it follows.
// docs/concepts.md lists each idea with its test, here or elsewhere.
package papers
