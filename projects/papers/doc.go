// Package papers shows, with one test each, that Troupe can express the ways of deciding in the papers that it follows.
// SimHuman's planning is tested beside the simulation, in runtime/sim.
package papers
