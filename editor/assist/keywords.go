package assist

var keywordHelp = map[string]string{
	"task":     "Declares a named routine: task greet(?who) { … }",
	"define":   "Names a condition: define close(?who) = distance(self, ?who) < 2",
	"plan":     "Declares one way to reach a goal: plan NAME for perform GOAL when CONDITION { … }",
	"rule":     "Declares a block that runs for each new match: rule NAME when CONDITION { … }",
	"sentence": `Puts a meaning into words: sentence hello(?who) = "Hello, " + ?who`,
	"share":    "Makes every mind in the scene hold the same facts of a relation.",
	"start":    "Begins a call or a block, and goes on at once.",
	"believe":  "Adds a fact, unless it is there.",
	"forget":   "Removes every fact that matches.",
	"if":       "Runs a block if a condition holds.",
	"while":    "Repeats a block for as long as a condition holds. In a plan's header, what must stay true.",
	"for":      "Runs a block once for each solution of a condition.",
	"do":       "do { … } until CONDITION repeats a block, and cuts it short when the condition holds.",
	"par":      "par { … } and { … } runs blocks together, until all have ended.",
	"try":      "try { … } or { … } runs blocks in turn, until one succeeds.",
	"choose":   "choose { … } or { … } runs one block at random. A number before a block is its weight.",
	"ask":      `ask { "Yes" { … } or "No" when CONDITION once { … } } offers the user replies, and runs the block of the one chosen.`,
	"once":     "The reply is not offered again after it has been chosen.",
	"wait":     "Waits some seconds, or until a condition holds.",
	"require":  "Fails unless a condition holds.",
	"fail":     "Fails, with a status if a word follows.",
	"return":   "Succeeds now.",
	"atomic":   "Runs a block that no other intention can cut into.",
	"perform":  "Pursues a goal by its plans, its task or its action.",
	"achieve":  "Makes a condition true, by a plan or by steps that the planner finds.",
	"maintain": "Achieves a condition again whenever it stops holding.",
	"post":     "Adds a goal of its own, and goes on.",
	"drop":     "Removes the goals that match.",
	"with":     "Declares variables that last for the whole task, plan or rule.",
	"needs":    "What must hold before the planner can take this step.",
	"gives":    "What this step makes true, for the planner.",
	"cost":     "What this step costs the planner.",
	"utility":  "Of the plans that apply, the one with the most is tried first.",
	"finally":  "Runs however the task or plan ends.",
}

func words(names ...string) []Entry {
	list := make([]Entry, len(names))
	for i, name := range names {
		list[i] = word(name, keywordHelp[name])
	}
	return list
}
