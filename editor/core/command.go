package core

import (
	"cmp"
	"slices"
	"strings"
)

// Command is one named action. The menus, the palette, the keys and the buttons all run commands.
type Command struct {
	ID    string
	Menu  string   // the menu that lists it
	Group int      // a menu lists its groups in order, with a line between them
	Under string   // the line of that menu beside which it is listed; "" for the menu itself
	Name  string   // as the menu shows it
	Keys  []string // such as "Ctrl+Shift+S" or "F5"; the first is shown

	Label   func() string // may be nil; a name that says more about the moment
	Enabled func() bool   // nil means always
	Checked func() bool   // may be nil
	Run     func() error
}

// Title is the command's name at this moment.
func (cmd *Command) Title() string {
	if cmd.Label != nil {
		return cmd.Label()
	}
	return cmd.Name
}

// Usable reports whether the command can run now.
func (cmd *Command) Usable() bool { return cmd.Enabled == nil || cmd.Enabled() }

// Register adds commands.
func (c *Core) Register(commands ...Command) {
	c.commands = append(c.commands, commands...)
	slices.SortStableFunc(c.commands, func(a, b Command) int { return cmp.Compare(a.Group, b.Group) })
}

// Commands lists every command, in the order of their groups.
func (c *Core) Commands() []Command { return c.commands }

// Command returns the command with an ID, which must exist.
func (c *Core) Command(id string) *Command {
	return &c.commands[slices.IndexFunc(c.commands, func(cmd Command) bool { return cmd.ID == id })]
}

// Run runs a command, after taking in what has been typed. The user is told if it fails, or cannot run.
func (c *Core) Run(id string) {
	c.Flush()
	if cmd := c.Command(id); cmd.Usable() {
		c.Try(strings.TrimSuffix(cmd.Name, "…"), cmd.Run())
	} else if c.Playing() {
		c.Say("“" + cmd.Title() + "” cannot be done now; stop the play first")
	} else {
		c.Say("“" + cmd.Title() + "” cannot be done to " + c.Selected())
	}
}

// Try reports the error, if there is one, of an action with a name such as "Move guard".
func (c *Core) Try(action string, err error) {
	if err != nil {
		c.Fail(action+" failed", err)
	}
}

// Press runs the first usable command that has a key, if there is one.
func (c *Core) Press(key string) {
	if i := slices.IndexFunc(c.commands, func(cmd Command) bool { return slices.Contains(cmd.Keys, key) && cmd.Usable() }); i >= 0 {
		c.Run(c.commands[i].ID)
	}
}

// Search lists the usable commands whose menu and title hold every word typed, those that begin with it first.
func (c *Core) Search(typed string) []Command {
	typed = strings.ToLower(strings.TrimSpace(typed))
	var first, rest []Command
	for _, cmd := range c.commands {
		title := strings.ToLower(cmd.Title())
		missing := func(word string) bool {
			return !strings.Contains(strings.ToLower(cmd.Menu+" "+cmd.Under)+" "+title, word)
		}
		switch {
		case !cmd.Usable() || slices.ContainsFunc(strings.Fields(typed), missing):
		case strings.HasPrefix(title, typed):
			first = append(first, cmd)
		default:
			rest = append(rest, cmd)
		}
	}
	return append(first, rest...)
}

// Surely makes a command's Run of something that cannot fail.
func Surely(do func()) func() error {
	return func() error {
		do()
		return nil
	}
}

// Titled makes "Left arm" of left_arm.
func Titled(name string) string {
	letters := []rune(strings.ReplaceAll(name, "_", " "))
	return strings.ToUpper(string(letters[:min(1, len(letters))])) + string(letters[min(1, len(letters)):])
}
