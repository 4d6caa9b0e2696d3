package builtins

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// The names here are longer than they might be, so that length, first, name and their like stay free for beliefs.
var (
	anyValue   = param("value", script.Anything)
	aText      = param("text", script.Text)
	aList      = param("list", script.List)
	aRelation  = param("relation", script.Relation)
	anIndex    = param("index", script.Int)
	textOrList = param("text or list", script.Anything)
)

var converting = []Builtin{
	ofValue("to_text", "A value as log prints it.", anyValue, func(v value.Value) value.Value { return value.Text(v.String()) }),
	ofValue("to_number", "The number that a text spells, or 1 for true and 0 for false.", anyValue, toNumber),
	ofValue("to_int", "As to_number, without its decimals.", anyValue, func(v value.Value) value.Value {
		if v = toNumber(v); v.Kind() == value.Missing {
			return v
		}
		return value.Number(math.Trunc(v.Number()))
	}),
	pure("to_bool", "Whether a value is other than false, 0, empty or missing.", func(args []value.Value) value.Value {
		v := args[0]
		return value.Bool(v.True() || v.Number() != 0 || v.Text() != "" || len(v.Items()) > 0 || v.Vector().Len() > 0)
	}, anyValue),
	ofValue("to_relation", `The relation that a text spells, as "face cow" or "walk_to((1, 0, 2))".`, aRelation, toRelation),
	pure("make_relation", "The relation with a name and a list of arguments.", func(args []value.Value) value.Value {
		return value.Relation(args[0].Text(), args[1].Items())
	}, param("name", script.Text), param("arguments", script.List)),
	ofValue("relation_name", "A relation's name.", aRelation, func(v value.Value) value.Value { return value.Text(v.Text()) }),
	ofValue("relation_arguments", "A relation's arguments, as a list.", aRelation, func(v value.Value) value.Value { return value.List(v.Items()) }),
	{
		Signature: signature(script.Function, "by_name", "The character's own attribute of a name or, if it has none, the name itself.", param("name", script.Anything)),
		Apply: func(m Mind, call script.Call) value.Value {
			return ownAttributeOr(m, call.Args[0], call.Args[0])
		},
	},
	{
		Signature: signature(script.Function, "entity_named", "As by_name, but a name that is no entity's may be that of one of the character's own parts.", param("name", script.Anything)),
		Apply: func(m Mind, call script.Call) value.Value {
			meant := call.Args[0]
			if _, _, found := m.Whole(meant); !found && meant.Kind() == value.TextKind {
				if part := link.PartName(m.Self(), meant.Text()); m.Recall(part) != nil {
					meant = part
				}
			}
			return ownAttributeOr(m, call.Args[0], meant)
		},
	},
	ofValue("upper_case", "A text in capitals.", aText, func(v value.Value) value.Value { return value.Text(strings.ToUpper(v.Text())) }),
	ofValue("lower_case", "A text in small letters.", aText, func(v value.Value) value.Value { return value.Text(strings.ToLower(v.Text())) }),
	pure("split_text", "The parts of a text between separators, or with none given, its words.", splitText, aText, optional("separator", script.Text)),
	pure("join_text", "A list's items as one text, with a separator between them.", joinText, aList, param("separator", script.Text)),
	ofValue("length_of", "How many characters a text has, or how many items a list, table or relation.", textOrList, func(v value.Value) value.Value {
		switch v.Kind() {
		case value.TextKind:
			return value.Number(float64(utf8.RuneCountInString(v.Text())))
		case value.ListKind, value.TableKind, value.RelationKind:
			return value.Number(float64(len(v.Items())))
		}
		return value.Nothing
	}),
	pure("index_of", "Where a text first has another, or a list an item, from 0; or -1.", indexOf, textOrList, anyValue),
	pure("slice_of", "The part of a text or list from an index up to, but not including, another.", func(args []value.Value) value.Value {
		return sliceOf(args[0], args[1].Number(), args[2].Number())
	}, textOrList, param("from", script.Int), param("to", script.Int)),
	pure("item_at", "A list's item at an index from 0, as list[index].", func(args []value.Value) value.Value {
		return itemAt(args[0], args[1].Number())
	}, aList, anIndex),
	ofValue("first_of", "A list's first item.", aList, func(v value.Value) value.Value { return itemAt(v, 0) }),
	ofValue("last_of", "A list's last item.", aList, func(v value.Value) value.Value { return itemAt(v, float64(len(v.Items())-1)) }),
	ofValue("rest_of", "A list without its first item.", aList, func(v value.Value) value.Value { return sliceOf(v, 1, math.MaxInt32) }),
	pure("with_item", "A list with one more item at its end.", func(args []value.Value) value.Value {
		return value.List(slices.Concat(args[0].Items(), args[1:]))
	}, aList, anyValue),
	pure("without_item", "A list with none of an item.", func(args []value.Value) value.Value {
		return value.List(slices.DeleteFunc(slices.Clone(args[0].Items()), args[1].Equal))
	}, aList, anyValue),
	rearranged("reversed_list", "A list from its last item to its first.", func(_ Mind, items []value.Value) { slices.Reverse(items) }),
	rearranged("sorted_list", "A list of numbers or of texts, in rising order.", func(_ Mind, items []value.Value) {
		slices.SortStableFunc(items, func(a, b value.Value) int {
			if order, ok := a.Compare(b); ok {
				return order
			}
			return int(a.Kind()) - int(b.Kind())
		})
	}),
	rearranged("shuffled", "A list in an order drawn from this character's own seeded stream.", func(m Mind, items []value.Value) {
		for i := len(items) - 1; i > 0; i-- {
			j := int(m.Random().Float() * float64(i+1))
			items[i], items[j] = items[j], items[i]
		}
	}),
}

// ofValue makes a function of one value, which passes a missing one on.
func ofValue(name, help string, p script.Param, f func(value.Value) value.Value) Builtin {
	return pure(name, help, func(args []value.Value) value.Value {
		if args[0].Kind() == value.Missing {
			return value.Nothing
		}
		return f(args[0])
	}, p)
}

func rearranged(name, help string, arrange func(Mind, []value.Value)) Builtin {
	return Builtin{Signature: signature(script.Function, name, help, aList), Apply: func(m Mind, call script.Call) value.Value {
		items := slices.Clone(call.Args[0].Items())
		arrange(m, items)
		return value.List(items)
	}}
}

func toNumber(v value.Value) value.Value {
	switch {
	case v.Kind() == value.NumberKind:
		return v
	case v.True():
		return value.Number(1)
	case v.Kind() == value.BoolKind:
		return value.Number(0)
	}
	if n, err := strconv.ParseFloat(strings.TrimSpace(v.Text()), 64); err == nil {
		return finite(n)
	}
	return value.Nothing
}

func splitText(args []value.Value) value.Value {
	parts := strings.Fields(args[0].Text())
	if len(args) > 1 {
		parts = strings.Split(args[0].Text(), args[1].Text())
	}
	items := make([]value.Value, len(parts))
	for i, part := range parts {
		items[i] = value.Text(part)
	}
	return value.List(items)
}

func joinText(args []value.Value) value.Value {
	var text strings.Builder
	for i, item := range args[0].Items() {
		if text.Len() > script.MaxValueSize*utf8.UTFMax { // it will be refused, so the rest is not worth its memory
			break
		} else if i > 0 {
			text.WriteString(args[1].Text())
		}
		text.WriteString(item.String())
	}
	return value.Text(text.String())
}

func indexOf(args []value.Value) value.Value {
	whole := args[0]
	if whole.Kind() != value.TextKind {
		return value.Number(float64(slices.IndexFunc(whole.Items(), args[1].Equal)))
	}
	if before, _, found := strings.Cut(whole.Text(), args[1].String()); found {
		return value.Number(float64(utf8.RuneCountInString(before)))
	}
	return value.Number(-1)
}

func sliceOf(whole value.Value, from, to float64) value.Value {
	within := func(length int) (int, int) {
		end := min(max(to, 0), float64(length))
		return int(min(max(from, 0), end)), int(end)
	}
	switch whole.Kind() {
	case value.TextKind:
		letters := []rune(whole.Text())
		start, end := within(len(letters))
		return value.Text(string(letters[start:end]))
	case value.ListKind:
		start, end := within(len(whole.Items()))
		return value.List(whole.Items()[start:end:end])
	}
	return value.Nothing
}

func itemAt(list value.Value, index float64) value.Value {
	if index < 0 || index >= float64(len(list.Items())) {
		return value.Nothing
	}
	return list.Items()[int(index)]
}

func ownAttributeOr(m Mind, name, otherwise value.Value) value.Value {
	if own := m.Recall(m.Self()); own != nil && own.Attributes.Get(name.Text()).Kind() != value.Missing {
		return own.Attributes.Get(name.Text())
	}
	return otherwise
}
