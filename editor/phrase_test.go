package editor

import (
	"fmt"
	"strings"
)

// choose clicks a chip, searches its menu for an option's key, and clicks that option.
func (d *desk) choose(chip, key string) {
	d.Helper()
	d.click(chip)
	d.write("search", key)
	d.click("item/" + key)
	d.gone("search")
}

// phrase builds the text of a property from menus alone. Each word is what the next chip should show, and is chosen unless
// it does; a word of two, as "and is", "not sees" or "perform patrol", makes two chips. "+priority 2" fills the chip of that
// name, and a word in quotes is text. Where the chips have run out, the word is added with the + at their end.
//
//	d.phrase("when", "sees", "?who", "and is", "?who", "thief")
//	d.phrase("when", "self.calm", "<", "0.5")
//	d.phrase("behaviours/0/do", "follow", "?who", "0.5", "wait", "2")
//	d.phrase("goals/0", "perform patrol", "+priority 2")
func (d *desk) phrase(id string, words ...string) {
	d.Helper()
	prefix, next := "chip/"+id+"/", 0
	for _, word := range words {
		d.see("field/"+id, "")
		chip, key, made := fmt.Sprint(prefix, next), word, len(strings.Fields(word))
		shown, there := d.spot(chip)
		switch _, steps := d.spot(prefix + "+step"); {
		case len(word) > 1 && word[0] == '+':
			chip, key, _ = strings.Cut(prefix+word, " ")
			made = 1
		case !there && steps && !strings.HasPrefix(word, "and ") && !strings.HasPrefix(word, "or "):
			chip = prefix + "+step"
		case !there:
			chip = prefix + "+"
		}
		switch {
		case word[0] == '"':
			made = 1
			d.click(chip)
			d.write("search", strings.Trim(word, `"`))
			d.click("item/text")
			d.gone("search")
		case shown.Text != word:
			d.choose(chip, key)
		}
		next += made
	}
}
