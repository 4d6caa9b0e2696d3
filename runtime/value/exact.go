package value

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Exact is a value in JSON that can be read back as it was. Truths, numbers, texts and lists are JSON's own, and
// Nothing is null. The rest are {"vector": [x, y, z]}, {"relation": NAME, "args": […]} and {"table": {…}}.
type Exact struct{ Value }

// Exactly wraps each of some values.
func Exactly(values []Value) []Exact {
	wrapped := make([]Exact, len(values))
	for i, v := range values {
		wrapped[i].Value = v
	}
	return wrapped
}

// Plain unwraps each. One that was left out, or null, is Nothing.
func Plain(wrapped []Exact) []Value {
	values := make([]Value, len(wrapped))
	for i, e := range wrapped {
		if values[i] = e.Value; !e.Bound() {
			values[i] = Nothing
		}
	}
	return values
}

// Entries returns those of a table, wrapped.
func Entries(table Value) map[string]Exact {
	entries := make(map[string]Exact, len(table.Keys()))
	for i, key := range table.Keys() {
		entries[key] = Exact{table.Items()[i]}
	}
	return entries
}

// MarshalJSON writes the value.
func (e Exact) MarshalJSON() ([]byte, error) {
	switch e.Kind() {
	case VectorKind:
		return json.Marshal(map[string]Value{"vector": e.Value})
	case ListKind:
		return json.Marshal(Exactly(e.Items()))
	case TableKind:
		return json.Marshal(map[string]map[string]Exact{"table": Entries(e.Value)})
	case RelationKind:
		return json.Marshal(struct {
			Relation string  `json:"relation"`
			Args     []Exact `json:"args"`
		}{e.Text(), Exactly(e.Items())})
	}
	return e.Value.MarshalJSON()
}

// UnmarshalJSON reads a value.
func (e *Exact) UnmarshalJSON(data []byte) (err error) {
	var decoded any // all at once, since reading each level in turn would read the innermost once for each
	if err = json.Unmarshal(data, &decoded); err == nil {
		e.Value, err = fromJSON(decoded, 0)
	}
	return err
}

const (
	deepestExact = 100
	mostEntries  = 1000
)

func fromJSON(decoded any, depth int) (Value, error) {
	if depth > deepestExact {
		return Nothing, fmt.Errorf("a value is nested more than %d deep", deepestExact)
	}
	switch d := decoded.(type) {
	case bool:
		return Bool(d), nil
	case float64:
		return Number(d), nil
	case string:
		return Text(d), nil
	case []any:
		items := make([]Value, len(d))
		for i := range d {
			var err error
			if items[i], err = fromJSON(d[i], depth+1); err != nil {
				return Nothing, err
			}
		}
		return List(items), nil
	case map[string]any:
		return fromObject(d, depth)
	}
	return Nothing, nil
}

func fromObject(object map[string]any, depth int) (Value, error) {
	if name, is := object["relation"].(string); is && name != "" {
		args, err := fromJSON(object["args"], depth)
		if kind := args.Kind(); err != nil || kind == ListKind || kind == Missing {
			return Relation(name, args.Items()), err
		}
	} else if parts, is := object["vector"].([]any); is && len(parts) == 3 {
		x, hasX := parts[0].(float64)
		y, hasY := parts[1].(float64)
		if z, hasZ := parts[2].(float64); hasX && hasY && hasZ {
			return Vector([3]float64{x, y, z}), nil
		}
	} else if entries, is := object["table"].(map[string]any); is && len(entries) <= mostEntries {
		table := Table()
		for key, entry := range entries { // a table sorts its keys
			v, err := fromJSON(entry, depth+1)
			if err != nil {
				return Nothing, err
			}
			table = table.With(key, v)
		}
		return table, nil
	}
	return Nothing, errors.New(`an object should be {"vector": [x, y, z]}, {"relation": NAME, "args": […]}, or {"table": {…}} with at most 1000 entries`)
}
