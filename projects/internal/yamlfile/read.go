package yamlfile

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"troupe/formats/limit"
	"troupe/runtime/diag"
)

// maxProblems bounds the faults reported for one file.
const maxProblems = 200

// Read fills a T from a file. A value with a fault is reported and left zero, and reading goes on.
func Read[T any](f *File) (*T, diag.List) {
	value, r := new(T), &Reader{file: f}
	r.record(f.root(), reflect.ValueOf(value).Elem(), "the file")
	return value, r.problems
}

// Reader collects the faults of one file.
type Reader struct {
	file     *File
	problems diag.List
}

// Fault reports an error at a node. The remedy may be empty.
func (r *Reader) Fault(n *yaml.Node, message, remedy string) {
	if len(r.problems) < maxProblems {
		r.problems.Add(diag.Diagnostic{Place: r.file.place(n), Message: message, Suggestion: remedy})
	}
}

func (r *Reader) mismatch(n *yaml.Node, what, wanted, remedy string) bool {
	r.Fault(n, fmt.Sprintf("%s should be %s, not %s", what, wanted, describe(n)), remedy)
	return false
}

func describe(n *yaml.Node) string {
	switch n = Resolve(n); {
	case n.Kind == yaml.MappingNode:
		return "keys and values"
	case n.Kind == yaml.SequenceNode:
		return "a list"
	case IsNull(n):
		return "empty"
	}
	return fmt.Sprintf("%.40q", n.Value)
}

// value reads a node into v, and reports whether v was set.
func (r *Reader) value(n *yaml.Node, v reflect.Value, f field) bool {
	switch {
	case isCustom(v.Type()):
		return v.Addr().Interface().(Custom).ReadYAML(r, Resolve(n))
	case v.Kind() == reflect.Struct:
		return r.record(n, v, f.key)
	case IsNull(n):
		return false
	}
	ok := false
	switch v.Kind() {
	case reflect.Pointer:
		target := reflect.New(v.Type().Elem())
		if ok = r.value(n, target.Elem(), f); ok {
			v.Set(target)
		}
	case reflect.Slice:
		ok = r.list(n, v, f)
	case reflect.Array:
		ok = r.vector(n, v, f)
	case reflect.Float64:
		var number float64
		number, ok = r.number(n, f)
		v.SetFloat(number)
	case reflect.Bool:
		var truth bool
		if truth, ok = truths[strings.ToLower(Resolve(n).Value)]; !ok {
			r.mismatch(n, f.key, "true or false", "")
		}
		v.SetBool(truth)
	default:
		var word string
		word, ok = r.word(n, f)
		v.SetString(word)
	}
	return ok
}

var truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func (r *Reader) record(n *yaml.Node, v reflect.Value, what string) bool {
	if origin := originField(v); origin != nil {
		*origin = Origin{file: r.file, node: n}
	}
	if IsNull(n) {
		return false
	}
	fields := fieldsOf(v.Type())
	if Resolve(n).Kind != yaml.MappingNode {
		return r.mismatch(n, what, "keys and values", "write "+fields[0].key+": and a value, with a space after the colon")
	}
	for _, e := range r.Entries(n) {
		if i := slices.IndexFunc(fields, func(f field) bool { return f.key == e.Key.Value }); i >= 0 {
			r.value(e.Value, v.Field(fields[i].index), fields[i])
		} else {
			r.unknownKey(e, fields)
		}
	}
	return true
}

// Entries lists a mapping's keys and values, reporting and leaving out repeats and the halves of numbers split at a comma.
func (r *Reader) Entries(n *yaml.Node) []Entry {
	all := entries(n)
	sound, lines := make([]Entry, 0, len(all)), make(map[string]int, len(all))
	for i, e := range all {
		switch first, repeated := lines[e.Key.Value]; {
		case e.Key.Kind != yaml.ScalarNode:
			r.mismatch(e.Key, "a key", "a word", "")
		case i > 0 && IsNull(e.Value) && splitNumber(all[i-1].Value, e.Key):
			r.decimalComma(all[i-1].Value, all[i-1].Value.Value+","+e.Key.Value)
		case repeated:
			r.Fault(e.Key, fmt.Sprintf("%s is given twice", e.Key.Value), fmt.Sprintf("keep this one or the one on line %d", first))
		default:
			sound, lines[e.Key.Value] = append(sound, e), e.Key.Line
		}
	}
	return sound
}

func (r *Reader) unknownKey(e Entry, fields []field) {
	if len(r.problems) >= maxProblems {
		return
	}
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	key := e.Key.Value
	remedy := diag.DidYouMean(key, keys, "the keys here are "+strings.Join(keys, ", "))
	switch {
	case strings.ContainsRune(key, '\u00a0'):
		remedy = plainSpace
	case strings.ContainsAny(key, curlyQuotes):
		remedy = straighten
	case strings.Contains(key, ":"):
		remedy = "put a space after the colon"
	case IsNull(e.Value) && strings.ContainsAny(key, "() "):
		remedy = "a comma ends the value before it, so put the whole line of script in quotes"
	}
	r.Fault(e.Key, fmt.Sprintf("unknown key %.40q", key), remedy)
}

// list keeps a zero in place of a faulty item, so that indices are the file's.
func (r *Reader) list(n *yaml.Node, v reflect.Value, f field) bool {
	items := Resolve(n)
	if items.Kind != yaml.SequenceNode {
		return r.mismatch(n, f.key, "a list", "put it in [square brackets], or begin each item's line with a dash and a space")
	}
	if isRecord(v.Type().Elem()) && len(items.Content) > limit.Entities {
		r.Fault(n, fmt.Sprintf("there are %d %s, and the most is %d", len(items.Content), f.key, limit.Entities), "share them among several files")
		return false
	}
	v.Set(reflect.MakeSlice(v.Type(), len(items.Content), len(items.Content)))
	f.key = "each of " + f.key
	for i, item := range items.Content {
		r.value(item, v.Index(i), f)
	}
	return true
}

func (r *Reader) vector(n *yaml.Node, v reflect.Value, f field) bool {
	items, wanted := Resolve(n), fmt.Sprintf("%d numbers", v.Len())
	if items.Kind != yaml.SequenceNode {
		return r.mismatch(n, f.key, wanted, "put them in [square brackets], with commas between")
	}
	if got := items.Content; len(got) != v.Len() {
		remedy := ""
		for i := 1; i < len(got) && len(got) > v.Len(); i++ {
			if splitNumber(got[i-1], got[i]) {
				remedy = "if " + got[i-1].Value + "," + got[i].Value + " has a decimal comma, write it with a point"
				break
			}
		}
		r.Fault(n, fmt.Sprintf("%s should be %s, not %d", f.key, wanted, len(got)), remedy)
		return false
	}
	ok := true
	for i, item := range items.Content {
		number, sound := r.number(item, f)
		v.Index(i).SetFloat(number)
		ok = ok && sound
	}
	if !ok {
		v.SetZero()
	}
	return ok
}

var (
	decimal     = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)
	commaNumber = regexp.MustCompile(`^[-+]?\d+,\d+$`)
)

// splitNumber reports whether two values are what YAML makes of "1,5" between brackets.
func splitNumber(a, b *yaml.Node) bool {
	return a.Style == 0 && b.Style == 0 && a.Line == b.Line && b.Column == a.Column+len(a.Value)+1 &&
		commaNumber.MatchString(a.Value+","+b.Value)
}

func (r *Reader) decimalComma(n *yaml.Node, written string) {
	r.Fault(n, written+" has a decimal comma", "write "+strings.Replace(written, ",", ".", 1))
}

// LooksNumeric reports whether a value was meant as a number, whether or not it is a sound one.
func LooksNumeric(n *yaml.Node) bool {
	value := strings.Replace(n.Value, "−", "-", 1)
	return n.Kind == yaml.ScalarNode && n.Style == 0 &&
		(decimal.MatchString(value) || commaNumber.MatchString(value) || n.ShortTag() == "!!float")
}

// Number reads any finite number.
func (r *Reader) Number(n *yaml.Node, what string) (float64, bool) {
	return r.number(n, field{key: what, least: -math.MaxFloat64, most: math.MaxFloat64})
}

func (r *Reader) number(n *yaml.Node, f field) (float64, bool) {
	written := strings.Replace(Resolve(n).Value, "−", "-", 1) // a word processor's minus sign
	if commaNumber.MatchString(written) {
		r.decimalComma(n, written)
		return 0, false
	}
	number, err := strconv.ParseFloat(written, 64)
	if err != nil || !decimal.MatchString(written) {
		remedy := ""
		if strings.ContainsRune(written, '\u00a0') {
			remedy = plainSpace
		} else if f.unit != "" {
			remedy = "it is in " + f.unit + ", with no unit written"
		}
		return 0, r.mismatch(n, f.key, "a number", remedy)
	}
	if number < f.least || number > f.most {
		limits := fmt.Sprintf("from %s to %s %s", Number(f.least).Value, Number(f.most).Value, f.unit)
		r.Fault(n, fmt.Sprintf("%s should be %s, not %.40s", f.key, strings.TrimSpace(limits), written), "")
		return 0, false
	}
	return number, true
}

// Text reads any single value as it was written.
func (r *Reader) Text(n *yaml.Node, what string) (string, bool) { return r.word(n, field{key: what}) }

func (r *Reader) word(n *yaml.Node, f field) (string, bool) {
	scalar := Resolve(n)
	first, _ := utf8.DecodeRuneInString(scalar.Value)
	switch {
	case scalar.Kind != yaml.ScalarNode:
		return "", r.mismatch(n, f.key, "text", quoteIt)
	case scalar.Style == 0 && strings.ContainsRune(curlyQuotes, first):
		r.Fault(n, "curly quotes do not quote text", straighten)
		return "", false
	case f.words != nil && !slices.Contains(f.words, scalar.Value):
		return "", r.mismatch(n, f.key, strings.Join(f.words, " or "), diag.DidYouMean(scalar.Value, f.words, ""))
	}
	return scalar.Value, true
}
