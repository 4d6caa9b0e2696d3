package value

// Head stands for a relation's name and number of arguments. It is a digest of them, so that matching compares one word.
type Head uint64

// HeadOf returns the head of the relations with a name and so many arguments.
func HeadOf(name string, arity int) Head { return headOf(RelationKind, name, arity) }

func headOf(kind Kind, text string, items int) Head {
	var d Digest
	d.Uint(uint64(items)<<8 | uint64(kind))
	d.String(text)
	return Head(d.Sum())
}

// Head returns a relation's head, or the like digest of a text. No two kinds of value share one.
func (v Value) Head() Head {
	if v.body == nil {
		return 0
	}
	return v.body.head
}

// Relation makes a relation with this head and its name, and copies the arguments.
// The usual few share one allocation with it.
func (h Head) Relation(name string, args []Value) Value {
	var b *body
	switch len(args) {
	case 1:
		both := &struct {
			body
			room [1]Value
		}{}
		b, both.room[0], both.items = &both.body, args[0], both.room[:]
	case 2:
		both := &struct {
			body
			room [2]Value
		}{}
		b, both.room[0], both.room[1], both.items = &both.body, args[0], args[1], both.room[:]
	default:
		b = &body{items: append([]Value(nil), args...)}
	}
	b.text, b.head = name, h
	return b.sealed(RelationKind)
}
