package program

import (
	"troupe/runtime/diag"
	"troupe/runtime/mind"
	"troupe/runtime/script"
	"troupe/runtime/script/syntax"
)

// IsTyped reports whether a place is in a line that a user gave during play, and so in no file.
func IsTyped(place diag.Place) bool { return place.File == typed.File }

// Inquire compiles a line that asks something. It returns nil, and no problems, for one that is to be read as statements.
// Doubt says why the answer may be a misleading no.
func Inquire(role *mind.Role, line string) (inquiry *script.Inquiry, doubt string, problems diag.List) {
	if block, faults := syntax.ParseLine(line, typed); !faults.HasErrors() && (len(block) != 1 || block[0].Kind != syntax.Call) {
		return nil, "", nil
	}
	e, faults := syntax.ParseExpr(line, typed)
	unit := role.Unit.Aside()
	if faults.HasErrors() || unit.Calls(e) {
		return nil, "", nil
	}
	inquiry, doubter := unit.Inquire(e), *role.Unit
	return inquiry, doubter.Doubt(e), unit.Problems()
}
