package value

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
)

var kindNames = [...]string{
	Unbound: "no value", Missing: "an unknown value", BoolKind: "true or false", NumberKind: "a number",
	TextKind: "text", VectorKind: "a vector", ListKind: "a list", TableKind: "a table", RelationKind: "a relation",
}

// String names the kind as a message would: "a number".
func (k Kind) String() string { return kindNames[k] }

// String is the value as log prints it: text bare, and whole numbers with no decimals.
func (v Value) String() string {
	switch v.Kind() {
	case Unbound:
		return "?"
	case Missing:
		return "unknown"
	case BoolKind:
		return strconv.FormatBool(v.True())
	case NumberKind:
		return formatNumber(v.Number())
	case VectorKind:
		p := v.Vector()
		return "(" + formatNumber(p[0]) + ", " + formatNumber(p[1]) + ", " + formatNumber(p[2]) + ")"
	case ListKind:
		return "[" + Join(v.body.items, ", ") + "]"
	case TableKind:
		entries := make([]string, len(v.Keys()))
		for i, key := range v.Keys() {
			entries[i] = key + ": " + v.body.items[i].String()
		}
		return "{" + strings.Join(entries, ", ") + "}"
	}
	if len(v.body.items) == 0 {
		return v.body.text
	}
	return v.body.text + "(" + Join(v.body.items, ", ") + ")"
}

// Describe is the value for a message: short, and with text in quotes.
func (v Value) Describe() string {
	const longest = 40
	text := v.String()
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest]) + "…"
	}
	if v.Kind() == TextKind {
		return `"` + text + `"`
	}
	return text
}

// Join prints values with a separator between them.
func Join(values []Value, separator string) string {
	parts := make([]string, len(values))
	for i, v := range values {
		parts[i] = v.String()
	}
	return strings.Join(parts, separator)
}

// formatNumber keeps 12 significant digits of a fraction, so that 0.1 + 0.2 prints as 0.3.
func formatNumber(n float64) string {
	if n != math.Trunc(n) {
		n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'e', 11, 64), 64)
	}
	if size := math.Abs(n); size >= 1e21 || (size != 0 && size < 1e-9) {
		return strconv.FormatFloat(n, 'g', -1, 64)
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}

// MarshalJSON writes vectors and lists as arrays, tables as objects, and relations as their text.
func (v Value) MarshalJSON() ([]byte, error) {
	switch v.Kind() {
	case BoolKind:
		return json.Marshal(v.True())
	case NumberKind:
		return json.Marshal(v.Number())
	case TextKind, RelationKind:
		return json.Marshal(v.String())
	case VectorKind:
		return json.Marshal(v.Vector())
	case ListKind:
		return json.Marshal(append([]Value{}, v.body.items...))
	case TableKind:
		entries := make(map[string]Value, len(v.Keys()))
		for i, key := range v.Keys() {
			entries[key] = v.body.items[i]
		}
		return json.Marshal(entries)
	}
	return []byte("null"), nil
}
