package cast

import "troupe/projects/keys"

func newAnimal(design) *person { d, _ := preset("human"); return newPerson(d) }

func (p *person) clips() []*keys.Clip { return nil }
